# `dvc repro` builds from profiles/base.yaml, which explains every knob, then the profile's file, then this file.
# So a knob that is set here wins. `dvc exp run -S ++ad.training.epochs=3 -S ++en.sem.enabled=false` adds:
#
#   ad: {training: {epochs: 3}}
#   en: {sem: {enabled: false}}

profile: quick  # quick, smoke, cpu, study or paper

# Retraining and `mwp finetune`, which train the current model further. All else comes from that model's own recipe.
refresh:
  old_rows: 10000  # replayed from the parent's sources and stories; as many as the own rows, if that is more
  old_own_rows: 2000  # the most that are replayed of banks that are not being taught now
  feedback_share: 0.15  # the most of the epoch that is feedback
  own_effort: 300.0  # a bank of n rows gives this times √n rows to the epoch, and at least 2n
  most_copies: 50  # of one new row
  most_weights: 5000000  # a larger member gets fewer rows in proportion, down to a quarter; embeddings do not count
  max_quarantine_share: 0.3  # of a bank's rows; more stops the run
  rate: 0.15  # as a share of the rate that first trained the model
  steps: 250  # that the epoch is cut into, with batches from 16 problems to the parent's own size
  sem_share: 0.4  # of the epoch, that SEM trains on
  validation_rows: 1500  # the most of each source, for calibration; with few, its noise can fail the gate
  sem_rows: 50  # the most of each source, for calibrating SEM alone
