# For the papers' experiments on a CPU: Math23k or MathQA alone, with no copies and no stories.
augment: {share: 0.0, spoil: 0.0}
stories: {train: 0, valid: 0}
ad:
  training: {epochs: 6.0, word_masking: 0.08, validations: 1, validation_rows: 200, optimiser: {rate: 0.006, weight_decay: 0.05}}
zh:
  data: {sources: [math23k]}
en:
  data: {sources: [mathqa]}
