# A first run on the real corpora: under 15 minutes on 2 cores.
en:
  ad: {training: {epochs: 1.4}}
  sem: {training: {epochs: 0.6}}
  evaluate: {validation_rows: 400, sem_rows: 150}
