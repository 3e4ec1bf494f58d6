# Every stage runs once for each language. `recipe` merges the knobs, and each other stage follows those that it reads.
vars:
  - languages: [zh, en]

stages:
  recipe:
    foreach: ${languages}
    do:
      cmd: python -m stages.recipe ${item}
      deps:
        - profiles
        - src/mwp/pipeline/params.py
      params:
        - params.yaml:
      outs:
        - artifacts/${item}/recipe.json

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
        - artifacts/${item}/recipe.json: [data]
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
        - artifacts/${item}/recipe.json: [operands, validate]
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
        - artifacts/${item}/recipe.json: [index]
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
        - artifacts/${item}/recipe.json: [operands, augment, stories]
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
        - artifacts/${item}/recipe.json: [operands, ad, members]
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
        - artifacts/${item}/recipe.json: [operands, sem]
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
        - artifacts/${item}/recipe.json: [ad, members, sem, export]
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
        - artifacts/${item}/recipe.json: [evaluate]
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
        - artifacts/${item}/recipe.json:
      outs:
        - artifacts/bundles/${item}
