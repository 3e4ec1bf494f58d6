# For tests, on the built-in sample: under 2 minutes on 2 cores.
data: {sources: [sample]}
validate: {max_quarantine_share: 0.05}
stories: {train: 40, valid: 20}
ad:
  network:
    encoder: {vocabulary: 800, width: 32, layers: 1, heads: 2, key_size: 16, value_size: 16, feedforward: 64}
  training: {epochs: 6.0, batch: 32, validations: 1, optimiser: {rate: 0.01, warmup_steps: 10}}
sem:
  network:
    encoder: {vocabulary: 800, width: 32, layers: 1, heads: 2, key_size: 16, value_size: 16, feedforward: 64}
    decoder: {width: 32, layers: 1, key_size: 16, value_size: 16, feedforward: 64}
  training: {epochs: 6.0, batch: 32, validation_rows: 400, optimiser: {rate: 0.02, warmup_steps: 10}}
