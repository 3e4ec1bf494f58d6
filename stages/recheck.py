"""Before a training: stop if the store has barred other rows since the own banks were read."""

from mwp.finetuning.folder import note_barred

if __name__ == "__main__" and note_barred():
    raise SystemExit("Rows were revoked or restored since data/own was read. Run this again, and it is read anew.")
