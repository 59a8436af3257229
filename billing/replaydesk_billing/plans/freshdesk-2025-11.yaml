# $49 for 100 sessions, from 2025-11-13. Each conversation counts as one session.
# Not modelled: a new session after 24 hours, a session for each reply by email, and the 500 sessions that are free once.
name: freshdesk-2025-11
source: https://crmsupport.freshworks.com/support/solutions/articles/50000004664-freddy-ai-agent-and-chatbot-sessions-faqs
meters:
  - {name: sessions, per: conversation, price: 0.49, pack: 100}
