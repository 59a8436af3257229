name: test
credit_value: 0.50
rounding: {per: call, step: 0.0001, mode: nearest}
models:
  careful: &priced
    markup: 2.9
    rates: {input: 2, cache_read: 0.10, cache_write: 2.50, cache_write_1h: 4, output: 10}
  hasty: *priced
  rude: *priced
  silent: *priced
  judge: *priced
