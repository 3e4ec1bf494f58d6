# Every knob of the pipeline. A profile lists only what it changes, and an unknown key stops the run.
# In every file, `zh` and `en` hold one language's differences. Mappings merge key by key; a list is replaced.
data:
  sources: [math23k, written]  # names in mwp.corpus.sources
  most_rows: {}  # to take of a source's published training split, where not all
operands:
  # usable without being in the text
  constants: [1, 2, 3, 4, 5, 7, 10, 12, 24, 30, 60, 100, 180, 1000, 0.5, 3.14, 6, 8, 9, 31, 90, 360, 365, 3600, 10000]
  parts_of: [multiple]  # kinds of quantity whose written numbers are operands too: the 120 of 120万
validate:
  max_quarantine_share: 0.05  # of any source's training rows; more stops the run
index:
  eri: true  # Entity Random Indexing; false numbers SEM's slots in text order
  tables: 2  # Ci: how many ways the ranges are drawn
  ranges: 24  # Cn
  range_size: 5  # Cj
  lexicon_size: 200  # units mined from the training split
  seed: 0  # of the ranges
augment:
  seed: 0  # of the copies
  share: 0.15  # copies for each training row
  respell: 0.5  # the chance that a copy's number is spelled anew
  idle: 0.4  # the chance that a copy gains a number that it does not need
  label: 0.1  # the chance that a copy gains a question label
  rename: 0.5  # the chance that a copy's people get other names
  renumber: 0.5  # the chance that a copy gets other numbers, and more of them in a sum
  spoil: 0.03  # the chance that a row also gives one that deserves no answer
  reversals: 0  # the most for each Chinese row: its answer is stated, and one of its numbers asked for
stories:
  seed: 0  # of the story generator
  train: 2000  # generated training problems
  valid: 100  # from held-out situations and wordings
  unanswerable: 0.1  # the share with no question or a missing datum
ad:
  network:
    encoder:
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
    members: 1  # networks that train apart; the first answers alone where it is sure
    coverage: true  # let each goal see which numbers its tree has not used yet
  roles: 0.5  # the weight of a side task, naming what the tree does with each number; 0 turns it off
  analogy:
    levels: [1, 2]  # top-1 and top-2; [] turns analogy identification off
    weight: 0.01  # λ1
  discrimination:
    enabled: true  # the solution discriminator
    gradient_guided: true  # attack the token with the largest gradient; false picks one at random
    extra_negatives: true  # also use another problem's equation and its variants
    weight: 0.001  # λ2
    width: 32  # of the GRU that reads equations
    problems: 4  # of each batch, that the discriminator learns from
  training:
    seed: 0  # of weights, order and dropout
    epochs: 2.2  # may be fractional
    batch: 128  # problems, all of one length
    mix: {}  # passes over a source in each epoch, where not 1
    word_masking: 0.03  # the share of words hidden
    optimiser:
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
members: {}  # more tree decoders by name, each with its differences from `ad`; a router learns which problems go to which
sem:
  enabled: true  # false leaves SEM out of the bundle
  take_from: ""  # a bundle, named as in `start_from`, whose SEM is copied in place of training one
  network:
    form: shared  # networks that each write many notations, or 30 `independent` ones
    networks: 1  # that `shared` members are divided among; each starts from another of `ad`'s networks
    encoder:  # as for A&D
      {kind: compact, pretrained: "", vocabulary: 4000, features: true, width: 128, layers: 2, heads: 4, key_size: 32,
       value_size: 32, feedforward: 256, dropout: 0.0}
    decoder: {width: 64, layers: 2, heads: 2, key_size: 32, value_size: 32, feedforward: 192, dropout: 0.0}
    pointer: true  # score a slot against the encoder's state at its number
    own_head: 0  # hidden units of a last layer that each member has to itself, so that `shared` members differ
  start_from_ad: true  # take A&D's vocabulary and trained encoder, which must then have the shape above
  target_tokens: 400  # the most fixed tokens; rare triples are left out
  packed_length: 48  # target tokens for each problem and step, filled with random notations
  stack: 1  # `independent` `transformer` members that train in one pass; more keep a GPU busy
  training:  # as for A&D
    seed: 0
    epochs: 0.9
    batch: 48
    mix: {}
    word_masking: 0.03
    optimiser:
      {kind: muon, rate: 0.015, pretrained_rate: 0.0, beta2: 0.99, weight_decay: 0.01, warmup_steps: 30, halving_epochs: 0}
    validations: 1
    validation_rows: 100
    checkpoint_seconds: 30
export:
  precision: fp32  # how weights are stored: int8, fp16 or fp32. With int8, a CPU multiplies large layers so too
evaluate:
  validation_rows: 1000  # the most of each source, for calibration and validation scores
  sem_rows: 300  # the most of each split and source on which SEM alone is scored
  ask_sem_below: 0.6  # `combined` asks SEM where A&D's confidence is lower; validation may lower it
  invariance_rows: 100  # validation problems solved again with new names, new numbers and an idle number

en:
  data: {sources: [mathqa, mawps, written]}
  operands:
    constants: [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 20, 24, 30, 52, 60, 100, 180, 360, 365, 1000, 3600,
                0.01, 0.1, 0.25, 0.2778, 0.5, 3.14, 3.1416, 3.6, 9, 25, 31, 90]
    parts_of: [multiple, percent, fraction]  # MathQA computes with the 25 of 25%, and the 3 and 4 of 3/4
  validate: {max_quarantine_share: 0.25}
