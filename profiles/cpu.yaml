# The packaged models. They build on earlier bundles, which this profile of that revision made.
augment: {share: 1.5}
ad:
  training:
    word_masking: 0.06
    optimiser: {weight_decay: 0.05}
    validations: 1
    validation_rows: 1000
    checkpoint_seconds: 120
export: {precision: int8}
evaluate: {validation_rows: 1500, ask_sem_below: 0.8, invariance_rows: 500}

zh:
  data: {sources: [math23k, written, hmwp]}
  augment: {reversals: 3}
  stories: {train: 8000}
  ad:
    start_from: a122fa8:src/mwp/models/zh
    network:
      encoder: &chinese
        pretrained: google-bert/bert-base-chinese
        vocabulary: 5000
        width: 160
        key_size: 40
        value_size: 40
        feedforward: 320
        dropout: 0.1
      dropout: 0.1
      members: 2
    training:
      epochs: 7.0
      mix: {stories: 0.15, reversed: 0.25}
      optimiser: {rate: 0.0035}
  sem:
    network:
      encoder: *chinese
      decoder: {width: 128, heads: 4, feedforward: 256}
    training:
      epochs: 5.0
      batch: 64
      mix: {written: 0.3, hmwp: 0.2, stories: 0.05, reversed: 0.08}
      word_masking: 0.06
      optimiser: {rate: 0.006, pretrained_rate: 0.0007, weight_decay: 0.05}
      validation_rows: 300
      checkpoint_seconds: 120

en:
  data: {sources: [mathqa, mawps, gsm8k, written, draw, alg514]}
  stories: {train: 24000}
  ad:  # for competition problems
    start_from: a122fa8:src/mwp/models/en
    network:
      encoder: {vocabulary: 8000, width: 192, key_size: 48, value_size: 48, feedforward: 384}
    training:
      epochs: 3.0
      mix: {mawps: 0, gsm8k: 0, stories: 0, written: 0, draw: 0, alg514: 0}
      optimiser: {rate: 0.001}
  members:
    school:
      network:
        encoder:
          kind: pretrained
          pretrained: sentence-transformers/all-MiniLM-L6-v2
          vocabulary: 4000
          layers: 6
          key_size: 32
          value_size: 32
          feedforward: 256
      discrimination: {enabled: false}
      training:
        epochs: 4.0
        batch: 40
        mix: {mathqa: 0, mawps: 1.5, gsm8k: 0.5, stories: 0.08, written: 1, draw: 2, alg514: 1}
        word_masking: 0.02
        optimiser: {rate: 0.001, pretrained_rate: 0.00022, weight_decay: 0.01, warmup_steps: 100}
        validation_rows: 400
  sem:
    take_from: a122fa8:src/mwp/models/en
    training: {batch: 64, optimiser: {rate: 0.01, pretrained_rate: 0.001}}
  evaluate: {validation_rows: 1000, sem_rows: 150}
