# Every stage runs once for each language. `recipe` merges the knobs, and each other stage follows those that it reads.
# `deps` are a stage's data, and then the code that it imports: tests/unit/pipeline/test_stages.py compares them.
# `push: false` keeps on this machine what holds the text of own banks, or of corpora that have no licence.
vars:
  - languages: [zh, en]

stages:
  recipe:
    foreach: ${languages}
    do:
      cmd: python -m stages.recipe ${item}
      deps:
        [profiles,
         stages/recipe.py, src/mwp/algebra, src/mwp/bundle, src/mwp/corpus/example.py, src/mwp/corpus/sources,
         src/mwp/errors.py, src/mwp/pipeline/command.py, src/mwp/pipeline/params.py, src/mwp/pipeline/steps/recipe.py,
         src/mwp/pipeline/workspace.py, src/mwp/settings.py, src/mwp/text]
      params:
        - params.yaml:
      outs:
        - artifacts/${item}/recipe.json

  ingest:
    foreach: ${languages}
    do:
      cmd: python -m stages.ingest ${item}
      deps:
        [data/own, src/mwp/corpus/written,
         stages/ingest.py, src/mwp/algebra, src/mwp/atomic.py, src/mwp/banks/equations.py, src/mwp/banks/reading.py,
         src/mwp/bundle, src/mwp/corpus/example.py, src/mwp/corpus/questions.py, src/mwp/corpus/sampling.py,
         src/mwp/corpus/sources, src/mwp/corpus/storage.py, src/mwp/errors.py, src/mwp/feedback, src/mwp/finetuning/folder.py,
         src/mwp/finetuning/own.py, src/mwp/finetuning/selection.py, src/mwp/finetuning/sources.py, src/mwp/home.py,
         src/mwp/inference, src/mwp/notations, src/mwp/pipeline/command.py, src/mwp/pipeline/params.py,
         src/mwp/pipeline/steps/ingest.py, src/mwp/pipeline/workspace.py, src/mwp/registry, src/mwp/search,
         src/mwp/settings.py, src/mwp/sheets, src/mwp/teaching/explanation, src/mwp/text]
      params:
        - artifacts/${item}/recipe.json: [data]
      outs:
        - artifacts/${item}/raw: {push: false}
        - artifacts/${item}/ingested.parquet: {push: false}

  validate:
    foreach: ${languages}
    do:
      cmd: python -m stages.validate ${item}
      deps:
        ["artifacts/${item}/ingested.parquet",
         stages/validate.py, src/mwp/algebra, src/mwp/bundle, src/mwp/corpus/example.py, src/mwp/corpus/sources,
         src/mwp/corpus/storage.py, src/mwp/corpus/validation, src/mwp/errors.py, src/mwp/pipeline/command.py,
         src/mwp/pipeline/params.py, src/mwp/pipeline/steps/validate.py, src/mwp/pipeline/workspace.py,
         src/mwp/settings.py, src/mwp/text]
      params:
        - artifacts/${item}/recipe.json: [operands, validate]
      outs:
        - artifacts/${item}/validated.parquet: {push: false}
        - artifacts/${item}/quarantine.jsonl: {push: false}
        - artifacts/${item}/validation.json
        - artifacts/${item}/data_docs: {push: false}

  index:
    foreach: ${languages}
    do:
      cmd: python -m stages.index ${item}
      deps:
        ["artifacts/${item}/validated.parquet",
         stages/index.py, src/mwp/algebra/answers.py, src/mwp/algebra/evaluate.py, src/mwp/algebra/parse.py,
         src/mwp/algebra/quantity.py, src/mwp/algebra/tree.py, src/mwp/bundle, src/mwp/corpus/example.py,
         src/mwp/corpus/storage.py, src/mwp/errors.py, src/mwp/pipeline/command.py, src/mwp/pipeline/params.py,
         src/mwp/pipeline/steps/index.py, src/mwp/pipeline/workspace.py, src/mwp/settings.py, src/mwp/text/problem.py,
         src/mwp/text/slots.py]
      params:
        - artifacts/${item}/recipe.json: [index]
      outs:
        - artifacts/${item}/slots.json

  augment:
    foreach: ${languages}
    do:
      cmd: python -m stages.augment ${item}
      deps:
        ["artifacts/${item}/validated.parquet",
         stages/augment.py, src/mwp/algebra, src/mwp/bundle, src/mwp/corpus/augmentation, src/mwp/corpus/example.py,
         src/mwp/corpus/questions.py, src/mwp/corpus/sampling.py, src/mwp/corpus/sources, src/mwp/corpus/storage.py,
         src/mwp/corpus/stories, src/mwp/errors.py, src/mwp/pipeline/command.py, src/mwp/pipeline/params.py,
         src/mwp/pipeline/steps/augment.py, src/mwp/pipeline/workspace.py, src/mwp/settings.py, src/mwp/text]
      params:
        - artifacts/${item}/recipe.json: [operands, augment, stories]
      outs:
        - artifacts/${item}/augmented.parquet: {push: false}

  notate:
    foreach: ${languages}
    do:
      cmd: python -m stages.notate ${item}
      deps:
        ["artifacts/${item}/augmented.parquet",
         stages/notate.py, src/mwp/algebra, src/mwp/bundle, src/mwp/corpus/example.py, src/mwp/corpus/notated.py,
         src/mwp/corpus/storage.py, src/mwp/corpus/targets.py, src/mwp/errors.py, src/mwp/notations,
         src/mwp/pipeline/command.py, src/mwp/pipeline/params.py, src/mwp/pipeline/steps/notate.py,
         src/mwp/pipeline/workspace.py, src/mwp/search/beam.py, src/mwp/search/candidate.py,
         src/mwp/search/encoding.py, src/mwp/search/padding.py, src/mwp/settings.py, src/mwp/text/operands.py,
         src/mwp/text/problem.py, src/mwp/text/symbols.py, src/mwp/text/tokens.py]
      params:
        - artifacts/${item}/recipe.json: [operands]
      outs:
        - artifacts/${item}/notations.parquet: {push: false}

  train_ad:
    foreach: ${languages}
    do:
      cmd:
        - python -m stages.recheck
        - python -m stages.train_ad ${item}
      deps:
        ["artifacts/${item}/augmented.parquet",
         stages/train_ad.py, src/mwp/algebra, src/mwp/atomic.py, src/mwp/bundle, src/mwp/corpus/example.py,
         src/mwp/corpus/sampling.py, src/mwp/corpus/storage.py, src/mwp/corpus/targets.py, src/mwp/errors.py,
         src/mwp/nn, src/mwp/notations, src/mwp/pipeline/command.py, src/mwp/pipeline/members.py,
         src/mwp/pipeline/params.py, src/mwp/pipeline/parents.py, src/mwp/pipeline/steps/train_ad.py,
         src/mwp/pipeline/workspace.py, src/mwp/search, src/mwp/settings.py, src/mwp/text/operands.py,
         src/mwp/text/problem.py, src/mwp/text/slots.py, src/mwp/text/symbols.py, src/mwp/text/tokens.py,
         src/mwp/training]
      params:
        - artifacts/${item}/recipe.json: [operands, ad, members]
      outs:
        - artifacts/${item}/ad
      plots:
        - artifacts/${item}/ad_curves/plots/metrics

  train_sem:
    foreach: ${languages}
    do:
      cmd:
        - python -m stages.recheck
        - python -m stages.train_sem ${item}
      deps:
        ["artifacts/${item}/augmented.parquet", "artifacts/${item}/notations.parquet", "artifacts/${item}/slots.json",
         "artifacts/${item}/ad",
         stages/train_sem.py, src/mwp/algebra, src/mwp/atomic.py, src/mwp/bundle, src/mwp/corpus/example.py,
         src/mwp/corpus/notated.py, src/mwp/corpus/sampling.py, src/mwp/corpus/storage.py, src/mwp/corpus/targets.py,
         src/mwp/errors.py, src/mwp/nn, src/mwp/notations, src/mwp/pipeline/command.py, src/mwp/pipeline/params.py,
         src/mwp/pipeline/parents.py, src/mwp/pipeline/steps/train_sem.py, src/mwp/pipeline/workspace.py,
         src/mwp/search, src/mwp/settings.py, src/mwp/text/operands.py, src/mwp/text/problem.py, src/mwp/text/slots.py,
         src/mwp/text/symbols.py, src/mwp/text/tokens.py, src/mwp/training]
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
        ["artifacts/${item}/augmented.parquet", "artifacts/${item}/ad", "artifacts/${item}/sem",
         stages/export.py, src/mwp/algebra, src/mwp/atomic.py, src/mwp/bundle, src/mwp/corpus/example.py,
         src/mwp/corpus/notated.py, src/mwp/corpus/sampling.py, src/mwp/corpus/storage.py, src/mwp/corpus/targets.py,
         src/mwp/errors.py, src/mwp/export, src/mwp/inference/sessions.py, src/mwp/nn, src/mwp/notations,
         src/mwp/pipeline/command.py, src/mwp/pipeline/members.py, src/mwp/pipeline/params.py,
         src/mwp/pipeline/parents.py, src/mwp/pipeline/steps/export.py, src/mwp/pipeline/workspace.py, src/mwp/search,
         src/mwp/settings.py, src/mwp/text/operands.py, src/mwp/text/problem.py, src/mwp/text/slots.py,
         src/mwp/text/symbols.py, src/mwp/text/tokens.py, src/mwp/training]
      params:
        - artifacts/${item}/recipe.json: [ad, members, sem, export]
      outs:
        - artifacts/${item}/exported

  evaluate:
    foreach: ${languages}
    do:
      cmd: python -m stages.evaluate ${item}
      deps:
        ["artifacts/${item}/validated.parquet", "artifacts/${item}/augmented.parquet", "artifacts/${item}/exported",
         stages/evaluate.py, src/mwp/algebra, src/mwp/atomic.py, src/mwp/bundle, src/mwp/corpus/augmentation/idle.py,
         src/mwp/corpus/augmentation/rename.py, src/mwp/corpus/augmentation/renumber.py, src/mwp/corpus/example.py,
         src/mwp/corpus/sampling.py, src/mwp/corpus/sources, src/mwp/corpus/storage.py, src/mwp/errors.py,
         src/mwp/evaluation, src/mwp/home.py, src/mwp/inference, src/mwp/metrics, src/mwp/nn/layers.py,
         src/mwp/notations, src/mwp/pipeline/command.py, src/mwp/pipeline/params.py,
         src/mwp/pipeline/steps/evaluate.py, src/mwp/pipeline/workspace.py, src/mwp/registry, src/mwp/search,
         src/mwp/settings.py, src/mwp/teaching, src/mwp/text]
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
        ["artifacts/${item}/exported", "artifacts/${item}/calibration.json", "artifacts/${item}/scores.json",
         stages/package.py, src/mwp/algebra/quantity.py, src/mwp/bundle, src/mwp/errors.py,
         src/mwp/pipeline/command.py, src/mwp/pipeline/params.py, src/mwp/pipeline/steps/package.py,
         src/mwp/pipeline/workspace.py, src/mwp/settings.py, src/mwp/text/problem.py]
      params:
        - artifacts/${item}/recipe.json:
      outs:
        - artifacts/bundles/${item}
