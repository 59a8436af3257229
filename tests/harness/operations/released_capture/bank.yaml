name: bank
