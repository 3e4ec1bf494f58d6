# The packaged models. They build on the first release's, which this profile of that revision trained from nothing.
augment: {share: 1.0}
ad:
  training:
    word_masking: 0.06
    optimiser: {weight_decay: 0.05}
    validation_rows: 1400
    checkpoint_seconds: 120
sem:
  training: {batch: 64, optimiser: {rate: 0.01}}
export: {precision: int8}
evaluate: {ask_sem_below: 0.8, invariance_rows: 500}

zh:
  data: {sources: [math23k, written, hmwp]}
  augment: {reversals: 3}
  stories: {train: 8000}
  ad:
    start_from: 778af66:src/mwp/models/zh
    network:
      encoder:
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
      epochs: 3.6
      mix: {written: 1.6, stories: 0.15, reversed: 0.25, hmwp: 0.7}
      optimiser: {rate: 0.003}
  sem:
    take_from: 778af66:src/mwp/models/zh
    training: {optimiser: {pretrained_rate: 0.002}}

en:
  data: {sources: [mathqa, mawps, gsm8k, written, draw, alg514]}
  stories: {train: 24000}
  ad:  # for competition problems
    start_from: 778af66:src/mwp/models/en
    network:
      encoder: {vocabulary: 8000, width: 192, key_size: 48, value_size: 48, feedforward: 384}
    training:
      epochs: 0.0
      mix: {mawps: 0, gsm8k: 0, stories: 0, written: 0, draw: 0, alg514: 0}
      optimiser: {rate: 0.004}
  members:
    school:
      start_from: ""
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
      warm_up: {stories: 1.0, mawps: 2.0, gsm8k: 1.0}
      training:
        epochs: 2.1
        batch: 32
        mix: {mathqa: 0, mawps: 1, gsm8k: 0.3, stories: 0.04, written: 1, draw: 1, alg514: 1}
        word_masking: 0.02
        optimiser: {rate: 0.001, pretrained_rate: 0.00025, weight_decay: 0.01, warmup_steps: 60}
        validations: 2
        validation_rows: 400
  sem:
    take_from: 778af66:src/mwp/models/en
    training: {optimiser: {pretrained_rate: 0.001}}
  evaluate: {validation_rows: 600, sem_rows: 150}
