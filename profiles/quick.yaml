# A first run on the real corpora: under 15 minutes on 2 cores.
data: {most_rows: {written: 9000}}
augment: {share: 0.1}
sem: {training: {mix: {written: 0.2}}}
evaluate: {invariance_rows: 50}

zh:
  ad: {training: {epochs: 1.4}}
  sem: {training: {epochs: 0.7}}
  evaluate: {validation_rows: 500, sem_rows: 100}

en:
  ad: {training: {epochs: 0.9}}
  sem: {training: {epochs: 0.4}}
  evaluate: {validation_rows: 300, sem_rows: 50}
