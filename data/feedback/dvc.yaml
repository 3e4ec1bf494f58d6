# Retraining by hand, with each snapshot versioned in git: `dvc repro data/feedback/dvc.yaml`.
# A snapshot names its rows by id. Their texts stay in the store, so a row that is revoked or erased stays out.
vars:
  - languages: [zh, en]

stages:
  snapshot:
    foreach: ${languages}
    do:
      wdir: ../..
      cmd: python -m stages.snapshot ${item}
      always_changed: true  # DVC cannot watch a database
      outs:
        - data/feedback/${item}.json: {cache: false}

  retrain:
    foreach: ${languages}
    do:
      wdir: ../..
      cmd: python -m stages.retrain ${item}
      deps:
        - data/feedback/${item}.json
      params: [refresh]
      outs:
        - data/feedback/${item}-decision.md: {cache: false}
