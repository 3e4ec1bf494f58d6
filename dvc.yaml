# Every stage runs once for each language. Its knobs are one section of the chosen profile in params.yaml.
vars:
  - languages: [zh, en]

stages:
  ingest:
    foreach: ${languages}
    do:
      cmd: python -m stages.ingest ${item}
      deps:
        - data/own
        - src/mwp/algebra
        - src/mwp/text
        - src/mwp/corpus/sources
        - src/mwp/corpus/sources/ingest.py
        - src/mwp/corpus/sources/align.py
        - src/mwp/finetuning/own.py
        - src/mwp/corpus/storage.py
      params:
        - profiles.${profile}.${item}.data
      outs:
        - artifacts/${item}/raw
        - artifacts/${item}/ingested.parquet

  validate:
    foreach: ${languages}
    do:
      cmd: python -m stages.validate ${item}
      deps:
        - artifacts/${item}/ingested.parquet
        - src/mwp/corpus/validation/quarantine.py
        - src/mwp/corpus/validation/findings.py
        - src/mwp/corpus/validation/suites.py
      params:
        - profiles.${profile}.${item}.operands
        - profiles.${profile}.${item}.validate
      outs:
        - artifacts/${item}/validated.parquet
        - artifacts/${item}/quarantine.jsonl
        - artifacts/${item}/validation.json
        - artifacts/${item}/data_docs

  index:
    foreach: ${languages}
    do:
      cmd: python -m stages.index ${item}
      deps:
        - artifacts/${item}/validated.parquet
        - src/mwp/text/slots.py
      params:
        - profiles.${profile}.${item}.index
      outs:
        - artifacts/${item}/slots.json

  augment:
    foreach: ${languages}
    do:
      cmd: python -m stages.augment ${item}
      deps:
        - artifacts/${item}/validated.parquet
        - src/mwp/corpus
        - src/mwp/notations
      params:
        - profiles.${profile}.${item}.operands
        - profiles.${profile}.${item}.augment
        - profiles.${profile}.${item}.stories
      outs:
        - artifacts/${item}/augmented.parquet
        - artifacts/${item}/notations.parquet

  train_ad:
    foreach: ${languages}
    do:
      cmd: python -m stages.train_ad ${item}
      deps:
        - artifacts/${item}/augmented.parquet
        - src/mwp/text/tokens.py
        - src/mwp/corpus/targets.py
        - src/mwp/nn
        - src/mwp/training
      params:
        - profiles.${profile}.${item}.operands
        - profiles.${profile}.${item}.ad
      outs:
        - artifacts/${item}/ad
      plots:
        - artifacts/${item}/ad_curves/plots/metrics

  train_sem:
    foreach: ${languages}
    do:
      cmd: python -m stages.train_sem ${item}
      deps:
        - artifacts/${item}/augmented.parquet
        - artifacts/${item}/notations.parquet
        - artifacts/${item}/slots.json
        - artifacts/${item}/ad
        - src/mwp/nn
        - src/mwp/training
      params:
        - profiles.${profile}.${item}.sem
      outs:
        - artifacts/${item}/sem
      plots:
        - artifacts/${item}/sem_curves/plots/metrics

  export:
    foreach: ${languages}
    do:
      cmd: python -m stages.export ${item}
      deps:
        - artifacts/${item}/validated.parquet
        - artifacts/${item}/augmented.parquet
        - artifacts/${item}/ad
        - artifacts/${item}/sem
        - src/mwp/bundle
        - src/mwp/export
      params:
        - profiles.${profile}.${item}.export
      outs:
        - artifacts/${item}/exported

  evaluate:
    foreach: ${languages}
    do:
      cmd: python -m stages.evaluate ${item}
      deps:
        - artifacts/${item}/validated.parquet
        - artifacts/${item}/augmented.parquet
        - artifacts/${item}/exported
        - src/mwp/text
        - src/mwp/search
        - src/mwp/inference
        - src/mwp/metrics
        - src/mwp/evaluation
      params:
        - profiles.${profile}.${item}.evaluate
      outs:
        - artifacts/${item}/predictions.parquet
        - artifacts/${item}/calibration.json
        - artifacts/${item}/scores.json
      metrics:
        - artifacts/${item}/metrics.json
      plots:
        - artifacts/${item}/by_operators.json: {x: operators, y: accuracy}
        - artifacts/${item}/coverage.json: {x: coverage, y: accuracy}

  package:
    foreach: ${languages}
    do:
      cmd: python -m stages.package ${item}
      deps:
        - artifacts/${item}/exported
        - artifacts/${item}/calibration.json
        - artifacts/${item}/scores.json
      params:
        - profiles.${profile}.${item}
      outs:
        - artifacts/bundles/${item}
