# Every knob of the pipeline. An unknown key stops the run.
# `quick.zh` explains each one; the other recipes copy it (`<<: *name`) and list only what they change.
profile: quick  # which of the profiles below `dvc repro` builds

profiles:
  # A first run on the real corpora: under 15 minutes on 2 cores.
  quick:
    zh: &zh
      data:
        sources: [math23k, written]  # names in mwp.corpus.sources
      operands: &zh_operands
        constants: [1, 2, 3, 4, 5, 7, 10, 12, 24, 30, 60, 100, 180, 1000, 0.5, 3.14, 6, 8, 9, 31, 90, 360, 365, 3600, 10000]  # usable without being in the text
        parts_of: [multiple]  # kinds of quantity whose written numbers are operands too: the 120 of 120万
      validate:
        max_quarantine_share: 0.05  # of any source's training rows; more stops the run
      index: &index
        eri: true  # Entity Random Indexing; false numbers SEM's slots in text order
        tables: 2  # Ci: how many ways the ranges are drawn
        ranges: 24  # Cn
        range_size: 5  # Cj
        lexicon_size: 200  # units mined from the training split
        seed: 0  # of the ranges
      augment: &augment
        seed: 0  # of the copies
        share: 0.15  # copies for each training row
        respell: 0.5  # the chance that a copy's number is spelled anew
        idle: 0.4  # the chance that a copy gains a number that it does not need
        label: 0.1  # the chance that a copy gains a question label
        rename: 0.5  # the chance that a copy's people get other names
        renumber: 0.5  # the chance that a copy gets other numbers, and more of them in a sum
        spoil: 0.03  # the chance that a row also gives one that deserves no answer
        reversals: 0  # the most for each Chinese row: its answer is stated, and one of its numbers asked for
      stories: &stories
        seed: 0  # of the story generator
        train: 2000  # generated training problems
        valid: 100  # from held-out situations and wordings
        unanswerable: 0.1  # the share with no question or a missing datum
      ad: &ad
        network: &ad_network
          encoder: &encoder
            kind: compact  # compact, gru, transformer or pretrained
            pretrained: ""  # a Hugging Face name or folder: all of a `pretrained` encoder, or another's first embeddings
            vocabulary: 4000  # BPE tokens
            features: true  # embed each number's kind, place, size and rank, and each word's tie to the question
            width: 128  # of the states, and of the tree decoder
            layers: 2  # transformer layers, GRU layers, or the most layers kept of a pretrained encoder
            heads: 4  # of attention
            key_size: 32  # for each head
            value_size: 32  # for each head
            feedforward: 256  # hidden width in each transformer layer
            dropout: 0.0  # in the encoder
          cell: residual  # the decoder's G: GTS's `gated`, or a `residual` MLP
          dropout: 0.0  # in the decoder
          members: 1  # networks that train apart and search together
        analogy: &analogy
          levels: [1, 2]  # top-1 and top-2; [] turns analogy identification off
          weight: 0.01  # λ1
        discrimination: &discrimination
          enabled: true  # the solution discriminator
          gradient_guided: true  # attack the token with the largest gradient; false picks one at random
          extra_negatives: true  # also use another problem's equation and its variants
          weight: 0.001  # λ2
          width: 32  # of the GRU that reads equations
          problems: 4  # of each batch, that the discriminator learns from
        training: &training
          seed: 0  # of weights, order and dropout
          epochs: 2.2  # may be fractional
          batch: 128  # problems, all of one length
          mix: {}  # passes over a source in each epoch, where not 1
          word_masking: 0.03  # the share of words hidden
          optimiser: &optimiser
            kind: muon  # muon (with AdamW for vectors and embeddings) or adamw
            rate: 0.008  # the peak learning rate
            pretrained_rate: 0.0001  # for a `pretrained` encoder, or one that SEM takes from A&D; 0 freezes it
            beta2: 0.99  # AdamW's
            weight_decay: 0.01  # decoupled
            warmup_steps: 30  # of linear rise
            halving_epochs: 0  # halve the rate this often; 0 lets it fall linearly to nothing
          validations: 2  # evenly spaced; the best one's weights are kept
          validation_rows: 400  # searched at each validation
          checkpoint_seconds: 30  # the most work that a kill can lose
        start_from: ""  # a bundle's folder, or git's REVISION:FOLDER, whose member trains on; with 0 epochs it is only copied
        warm_up: {}  # passes over each source in one epoch that comes first
      members: {}  # more tree decoders by name, each set like `ad`; a router learns which problems go to which
      sem: &sem
        enabled: true  # false leaves SEM out of the bundle
        take_from: ""  # a bundle, named as in `start_from`, whose SEM is copied in place of training one
        network: &sem_network
          form: shared  # one network for all 30 notations, or 30 `independent` ones
          encoder: *encoder  # as for A&D
          decoder: &decoder {width: 64, layers: 2, heads: 2, key_size: 32, value_size: 32, feedforward: 192, dropout: 0.0}  # likewise
          pointer: true  # score a slot against the encoder's state at its number
        start_from_ad: true  # take A&D's vocabulary and trained encoder
        target_tokens: 400  # the most fixed tokens; rare triples are left out
        packed_length: 48  # target tokens for each problem and step, filled with random notations
        stack: 1  # `independent` `transformer` members that train in one pass; more keep a GPU busy
        training: &sem_training  # as for A&D
          <<: *training
          epochs: 0.9
          batch: 48
          optimiser: &sem_optimiser {<<: *optimiser, rate: 0.015, pretrained_rate: 0.0}
          validations: 1
          validation_rows: 100
      export:
        precision: fp32  # how weights are stored: int8, fp16 or fp32. Arithmetic is always fp32
      evaluate: &evaluate
        validation_rows: 1000  # the most of each source, for calibration and validation scores
        sem_rows: 300  # the most of each split and source on which SEM alone is scored
        ask_sem_below: 0.6  # `combined` asks SEM where A&D's confidence is lower; validation may lower it
        invariance_rows: 100  # validation problems solved again with new names, new numbers and an idle number
    en: &en
      <<: *zh
      data: {sources: [mathqa, mawps, written]}
      operands: &en_operands
        constants: [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 20, 24, 30, 52, 60, 100, 180, 360, 365, 1000, 3600,
                    0.01, 0.1, 0.25, 0.2778, 0.5, 3.14, 3.1416, 3.6, 9, 25, 31, 90]
        parts_of: [multiple, percent, fraction]  # MathQA computes with the 25 of 25%, and the 3 and 4 of 3/4
      validate: {max_quarantine_share: 0.25}
      ad: {<<: *ad, training: {<<: *training, epochs: 1.4}}
      sem: {<<: *sem, training: {<<: *sem_training, epochs: 0.6}}
      evaluate: {<<: *evaluate, validation_rows: 400, sem_rows: 150}

  # For tests, on the built-in sample: under 2 minutes on 2 cores.
  smoke:
    zh: &smoke
      <<: *zh
      data: {sources: [sample]}
      stories: {<<: *stories, train: 40, valid: 20}
      ad:
        <<: *ad
        network:
          <<: *ad_network
          encoder: &tiny_encoder {<<: *encoder, vocabulary: 800, width: 32, layers: 1, heads: 2, key_size: 16, value_size: 16, feedforward: 64}
        training: &tiny_training {<<: *training, epochs: 6.0, batch: 32, validations: 1, optimiser: {<<: *optimiser, rate: 0.01, warmup_steps: 10}}
      sem:
        <<: *sem
        network:
          <<: *sem_network
          encoder: *tiny_encoder
          decoder: {<<: *decoder, width: 32, layers: 1, key_size: 16, value_size: 16, feedforward: 64}
        training: {<<: *tiny_training, epochs: 6.0, optimiser: {<<: *sem_optimiser, rate: 0.02, warmup_steps: 10}}
    en: {<<: *smoke, operands: *en_operands}

  # The packaged models. They build on the first release's, which this profile of that revision trained from nothing.
  cpu:
    zh: &cpu
      <<: *zh
      data: {sources: [math23k, written, hmwp]}
      augment: {<<: *augment, share: 1.0, reversals: 3}
      stories: {<<: *stories, train: 8000, valid: 100}
      ad: &cpu_ad
        <<: *ad
        start_from: 778af66:src/mwp/models/zh
        network: &cpu_network
          <<: *ad_network
          encoder: &cpu_encoder
            <<: *encoder
            pretrained: google-bert/bert-base-chinese
            vocabulary: 5000
            width: 160
            key_size: 40
            value_size: 40
            feedforward: 320
            dropout: 0.1
          dropout: 0.1
          members: 3
        training: &cpu_training
          <<: *training
          epochs: 5.0
          mix: {written: 1.6, stories: 0.15, reversed: 0.25, hmwp: 0.7}
          word_masking: 0.06
          optimiser: &cpu_optimiser {<<: *optimiser, rate: 0.003, weight_decay: 0.05}
          validations: 2
          validation_rows: 1400
          checkpoint_seconds: 120
      sem:
        <<: *sem
        take_from: 778af66:src/mwp/models/zh
        training: {<<: *sem_training, batch: 64, optimiser: {<<: *sem_optimiser, rate: 0.01, pretrained_rate: 0.002}}
      export: {precision: int8}
      evaluate: {validation_rows: 1000, sem_rows: 300, ask_sem_below: 0.8, invariance_rows: 500}
    en:
      <<: *cpu
      data: {sources: [mathqa, mawps, gsm8k, written, draw, alg514]}
      operands: *en_operands
      validate: {max_quarantine_share: 0.25}
      augment: {<<: *augment, share: 1.0}
      stories: {<<: *stories, train: 24000, valid: 100}
      ad:  # for competition problems
        <<: *cpu_ad
        start_from: 778af66:src/mwp/models/en
        network:
          <<: *ad_network
          encoder: {<<: *encoder, vocabulary: 8000, width: 192, key_size: 48, value_size: 48, feedforward: 384}
        training:
          <<: *cpu_training
          epochs: 0.0
          mix: {mawps: 0, gsm8k: 0, stories: 0, written: 0, draw: 0, alg514: 0}
          optimiser: {<<: *cpu_optimiser, rate: 0.004}
      members:
        school:
          <<: *ad
          network:
            <<: *ad_network
            encoder: {<<: *encoder, kind: pretrained, pretrained: sentence-transformers/all-MiniLM-L6-v2, width: 192, layers: 6}
          discrimination: {<<: *discrimination, enabled: false}
          warm_up: {stories: 1.0, mawps: 2.0, gsm8k: 1.0}
          training:
            <<: *cpu_training
            epochs: 4.0
            batch: 32
            mix: {mathqa: 0, gsm8k: 0.4, stories: 0.04}
            word_masking: 0.02
            optimiser: {<<: *optimiser, rate: 0.001, pretrained_rate: 0.00025, warmup_steps: 60}
            validations: 3
            validation_rows: 600
      sem:
        <<: *sem
        take_from: 778af66:src/mwp/models/en
        training: {<<: *sem_training, batch: 64, optimiser: {<<: *sem_optimiser, rate: 0.01, pretrained_rate: 0.001}}
      evaluate: {validation_rows: 600, sem_rows: 150, ask_sem_below: 0.8, invariance_rows: 500}

  # Both papers' sizes and schedules, on the standard corpora alone. It needs a GPU.
  paper:
    zh: &paper
      <<: *zh
      data: {sources: [math23k]}
      index: {<<: *index, tables: 5}
      augment: {<<: *augment, share: 0.0, spoil: 0.0}
      stories: {<<: *stories, train: 0, valid: 0}
      ad: &paper_ad  # MWP-BERT + A&D, from plain BERT
        network: &paper_network
          encoder: &bert {<<: *encoder, kind: pretrained, pretrained: google-bert/bert-base-chinese, features: false, width: 768, layers: 12}
          cell: gated
          members: 1
          dropout: 0.1
        analogy: *analogy
        discrimination: {<<: *discrimination, width: 128, problems: 32}
        training: &paper_training
          <<: *training
          epochs: 160.0
          batch: 32
          word_masking: 0.0
          optimiser: &adamw {<<: *optimiser, kind: adamw, rate: 0.00005, pretrained_rate: 0.00005, beta2: 0.999, warmup_steps: 0, halving_epochs: 30}
          validations: 32
          validation_rows: 3000
          checkpoint_seconds: 600
      sem:
        network:
          form: independent
          encoder: {<<: *encoder, kind: transformer, features: false, width: 512, layers: 4, heads: 16, key_size: 12, value_size: 32, feedforward: 2048, dropout: 0.3}
          decoder: {width: 512, layers: 4, heads: 16, key_size: 12, value_size: 32, feedforward: 2048, dropout: 0.3}
          pointer: false
        start_from_ad: false
        target_tokens: 6000
        packed_length: 64
        stack: 10
        training:  # the paper gives no batch size, warm-up or length of training
          <<: *paper_training
          epochs: 100.0
          batch: 128
          optimiser: {<<: *adamw, rate: 0.001, beta2: 0.99, weight_decay: 0.0, warmup_steps: 2000, halving_epochs: 0}
          validations: 10
      evaluate: &whole {validation_rows: 3000, sem_rows: 3000, ask_sem_below: 0.9}
    en:
      <<: *paper
      data: {sources: [mathqa]}
      operands: *en_operands
      ad:
        <<: *paper_ad
        network: {<<: *paper_network, encoder: {<<: *bert, pretrained: google-bert/bert-base-uncased}}

# Retraining and `mwp finetune`, which train the current model further. All else comes from that model's own recipe.
refresh:
  old_rows: 10000  # replayed from the parent's sources and stories; as many as the own rows, if that is more
  old_own_rows: 2000  # the most that are replayed of banks that are not being taught now
  feedback_share: 0.15  # the most of the epoch that is feedback
  own_effort: 300.0  # a bank of n rows gives this times √n rows to the epoch, and at least 2n
  most_copies: 50  # of one new row
  max_quarantine_share: 0.3  # of a bank's training rows; more stops the run
  rate: 0.15  # as a share of the rate that first trained the model
  steps: 250  # that the epoch is cut into, with batches from 16 problems to the parent's own size
  sem_share: 0.4  # of the epoch, that SEM trains on
  validation_rows: 400  # the most of each source, for calibration
  sem_rows: 50  # the most of each source, for calibrating SEM alone
