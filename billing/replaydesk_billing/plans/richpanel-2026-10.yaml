# Inferred from the tokens and credits in the Richpanel customer support benchmark (Launch v1, 2026-10-02).
# Richpanel has not published these rules. docs/plans.md gives the fit and what it cannot show.
name: richpanel-2026-10
note: inferred from published figures
credit_value: 0.50
rounding: {per: call, step: 0.0001, mode: nearest}
prices:
  - {term: annual, commitment: committed, per_credit: 0.50}
models:
  gpt-6.1-sol:
    markup: 2.9
    rates: {input: 2, cache_read: 0.10, cache_write: 2.50, output: 10}
  claude-sonnet-5-5:
    markup: 2.9 # the read rate below is the one at launch; the list has since halved it
    rates: {input: 2, cache_read: 0.20, cache_write: 2.50, cache_write_1h: 4, output: 10}
  gemini-3-flash-preview:
    markup: 7
    rates: {input: 0.50, cache_read: 0.05, output: 3}
  gpt-6-luna:
    markup: 30
    rates: {input: 0.10, cache_read: 0.01, cache_write: 0.125, output: 0.50}
