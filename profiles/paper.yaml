# Both papers' sizes and schedules, on the standard corpora alone. It needs a GPU.
index: {tables: 5}
augment: {share: 0.0, spoil: 0.0}
stories: {train: 0, valid: 0}
ad:  # MWP-BERT + A&D, from plain BERT
  network:
    encoder: {kind: pretrained, features: false, width: 768, layers: 12}
    cell: gated
    dropout: 0.1
    coverage: false
  roles: 0.0
  discrimination: {width: 128, problems: 32}
  training:
    epochs: 160.0
    batch: 32
    word_masking: 0.0
    optimiser: {kind: adamw, rate: 0.00005, pretrained_rate: 0.00005, beta2: 0.999, warmup_steps: 0, halving_epochs: 30}
    validations: 32
    validation_rows: 3000
    checkpoint_seconds: 600
sem:
  network:
    form: independent
    encoder: {kind: transformer, features: false, width: 512, layers: 4, heads: 16, key_size: 12, feedforward: 2048, dropout: 0.3}
    decoder: {width: 512, layers: 4, heads: 16, key_size: 12, feedforward: 2048, dropout: 0.3}
    pointer: false
  start_from_ad: false
  target_tokens: 6000
  packed_length: 64
  stack: 10
  training:  # the paper gives no batch size, warm-up or length of training
    epochs: 100.0
    batch: 128
    word_masking: 0.0
    optimiser: {kind: adamw, rate: 0.001, pretrained_rate: 0.00005, weight_decay: 0.0, warmup_steps: 2000}
    validations: 10
    validation_rows: 3000
    checkpoint_seconds: 600
evaluate: {validation_rows: 3000, sem_rows: 3000, ask_sem_below: 0.9, invariance_rows: 0}

zh:
  data: {sources: [math23k]}
  ad: {network: {encoder: {pretrained: google-bert/bert-base-chinese}}}
en:
  data: {sources: [mathqa]}
  ad: {network: {encoder: {pretrained: google-bert/bert-base-uncased}}}
