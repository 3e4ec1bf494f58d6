# For the papers' experiments on a CPU: Math23k or MathQA alone, and none of our additions to the data or the objective.
augment: {share: 0.0, spoil: 0.0}
stories: {train: 0, valid: 0}
ad:
  network: {coverage: false}
  roles: 0.0
  training:
    epochs: 6.0
    word_masking: 0.08
    validations: 1
    validation_rows: 200
    optimiser: {rate: 0.006, weight_decay: 0.05}
sem:
  network: {decoder: {width: 128, heads: 4, feedforward: 256}}
  training:
    epochs: 3.0
    batch: 64
    word_masking: 0.08
    optimiser: {rate: 0.006, pretrained_rate: 0.002, weight_decay: 0.05}
zh:
  data: {sources: [math23k]}
en:
  data: {sources: [mathqa]}
