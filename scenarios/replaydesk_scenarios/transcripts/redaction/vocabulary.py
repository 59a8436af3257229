"""The word sets that detection uses beside the lexicon. `_` separates the words of a phrase."""

from replaydesk_scenarios.transcripts.redaction.characters import fold_text


def _parse_phrases(text: str) -> frozenset[str]:
    return frozenset(phrase.replace("_", " ") for phrase in fold_text(text).split())


PARTICLES = _parse_phrases("de del della den der di da das do dos du la le van von ter ten bin binti ibn al el")
TITLES = _parse_phrases(
    """mr mrs ms mx dr prof herr herrn frau monsieur madame mme mlle sr sra srta señor señora senhor senhora signor
    signora dhr mevr mevrouw meneer pani господин госпожа"""
)
DETERMINERS = _parse_phrases(
    """the a an my your our their this these those that new some any each every two three der die das den dem ein eine
    einen el la los las un una le les une il um uma het een"""
)
FUNCTION_WORDS = DETERMINERS | _parse_phrases(
    """i me we us you he she it they him his her them its and or but so if as at by for from in into of on to up with
    about after before is am are was were be been has have had do does did can could would should not no yes ok okay
    please pls plz thanks thank thx hi hello hey dear sorry here there now then when what where which who why how all
    also just very too again still back more much many per via re fw fwd cc ps im ive dont cant asap lol btw fyi id
    und ist ich y e et est je que com en sir madam everyone guys folks regards best cheers"""
)
BUSINESS_WORDS = _parse_phrases(
    """the support team customer customers service care help desk agent admin user visitor guest bot inc ltd llc shop
    store sales billing order orders returns info com unknown none operator inbox reply caller human system assistant
    email phone shipping delivery standard express ground overnight free ups usps fedex dhl"""
)
MONTH_NAMES = "January February March April May June July August September October November December".split()  # noqa: SIM905
_MONTH_SPELLINGS = (
    " ".join(MONTH_NAMES),
    "jan feb mar apr may jun jul aug sep oct nov dec",
    "januar februar märz april mai juni juli august september oktober november dezember",
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
)
MONTH_NUMBERS = {"sept": 9} | {
    month: number for months in _MONTH_SPELLINGS for number, month in enumerate(fold_text(months).split(), 1)
}
CALENDAR_WORDS = frozenset(MONTH_NUMBERS) - {"julio"} | _parse_phrases(
    "monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat sun domingo"
)
BRANDS = _parse_phrases(
    """paypal venmo zelle klarna afterpay affirm revolut stripe visa mastercard amex maestro sepa amazon google apple
    microsoft android iphone ipad macbook alexa siri gmail outlook yahoo icloud safari firefox chrome shopify ebay etsy
    walmart costco ikea facebook instagram whatsapp tiktok zendesk intercom okta jira salesforce hermes evri dpd gls
    samsung sony bosch dyson philips siemens dell lenovo nike adidas tesla uber airbnb hilton marriott wifi bluetooth
    chatgpt openai gemini copilot pro mini ultra lite plus premium"""
)
COLORS = _parse_phrases("black white brown green gray grey blue gold silver rose")
# Frequent given names that are as often ordinary words.
AMBIGUOUS_NAMES = _parse_phrases(
    """will may mark bill grant hope joy sue pat rob art max rose lily ivy dawn april june summer autumn chase price
    page case long short young little small best good love day park hall king black white brown green gray grey wood
    stone bell cook ward do an he so to my on in me test sample grace faith amber ruby olive crystal pearl ginger
    violet daisy holly heather iris jasmine misty penny sandy robin frank jack ray guy gene dean earl don drew miles
    wade lance clay cliff chuck angel christian jean jersey cherry candy hazel myrtle opal sherry viola victor nick
    tanner hunter mason carol norm rosemary pierre marina"""
)

# A name follows these phrases even if it is also an ordinary word.
STRONG_CUES = TITLES | _parse_phrases(
    """name_is name's name_was surname_is calls_me name_of full_name first_name last_name customer_name
    surname attn cardholder me_llamo nombre_es m'appelle nom_est heiße heisse name_ist mi_chiamo nome_è me_chamo
    naam_is ik_heet jag_heter jeg_hedder jeg_heter nazywam_się зовут adım nama_saya tên_là tên_tôi_là اسمي शुभनाम
    मेरा_नाम שמי ονομάζομαι λένε"""
)
RELATIONS = _parse_phrases(
    """husband wife partner spouse son daughter kid child mother father mom mum dad brother sister friend colleague
    coworker neighbor neighbour roommate boyfriend girlfriend fiancé fiancée aunt uncle cousin niece nephew grandma
    grandpa grandmother grandfather grandson granddaughter boss manager landlord driver courier agent rep
    representative passenger recipient esposo esposa marido hijo hija mari femme fils fille mann tochter sohn marito
    moglie filho filha mamá papá madre padre mère père mutter vater муж жена"""
)
# A name often follows these phrases.
WEAK_CUES = RELATIONS | _parse_phrases(
    """hi hello hey hiya dear morning afternoon evening thanks thank_you thx ty cheers regards best sincerely wishes
    yours truly warmly bye sorry i_am i'm im this_is it's its name named called call_me miss signed signed_by
    spoke_to spoke_with speak_to speak_with speaking_with speaking_to talked_to talk_to chatted_with ask_for
    addressed_to belongs_to behalf_of cc ask tell said says wrote hola soy gracias saludos atentamente estimado estimada
    bonjour bonsoir salut merci cordialement je_suis hallo liebe lieber danke grüße grüßen gruß lg mfg vg ich_bin ciao
    buongiorno grazie saluti sono olá oi obrigado obrigada atenciosamente sou hoi beste groet groeten ik_ben hej
    hälsningar hilsen mvh pozdrawiam здравствуйте привет спасибо уважением
    hier_ist c'est"""
)
# A name often precedes these words.
FOLLOWING_CUES = _parse_phrases("here said told wrote called promised asked emailed replied mentioned speaking who")
