# The provider's list price, with no markup and no rounding. A credit covers $0.50.
name: at-cost
credit_value: 0.50
markup: 1
