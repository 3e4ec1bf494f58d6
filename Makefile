# Set any of these on the command line: `make run PROFILE=smoke`. docs/install.md explains them.
PYTHON ?= python3
PROFILE ?=
RUNTIME ?= auto
TORCH_INDEX ?=
PORT ?= 8000
PREFECT_PORT ?= 4200
BENCH ?=
CHECK ?=

BIN := .venv/bin
PEER := .venv/peer

# DVC runs each stage with the first `python` on PATH.
export PATH := $(CURDIR)/$(BIN):$(PATH)

export DO_NOT_TRACK := 1
export DVC_NO_ANALYTICS := 1
export HF_HUB_DISABLE_TELEMETRY := 1
export HF_HUB_DISABLE_UPDATE_CHECK := 1
export ORT_DISABLE_TELEMETRY := 1
export PREFECT_SERVER_ANALYTICS_ENABLED := false

.PHONY: run up test lint bench gpu-check release install constraints

run: install
	$(BIN)/python -m stages.run $(PROFILE)

up: install
	$(BIN)/python -m flows.up --port $(PORT) --prefect-port $(PREFECT_PORT)

test: install
	$(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: install $(PEER)/mwptoolkit
	OMP_NUM_THREADS=1 $(BIN)/python -m benchmarks.speed --peer $(PEER) $(BENCH)

# The peer's own dependencies would replace ours.
$(PEER)/mwptoolkit: | install
	$(BIN)/python -m pip install --quiet --no-deps --target $(PEER) mwptoolkit==0.0.6

# Installs nothing: it takes .venv's Python where there is one, and else the host's.
gpu-check:
	PYTHONPATH=src:$$PYTHONPATH $(firstword $(wildcard $(BIN)/python) $(PYTHON)) -m experiments.gpu_check $(CHECK)

release: install
	$(BIN)/python scripts/release_models.py

install:
	@$(PYTHON) scripts/setup_env.py --runtime "$(RUNTIME)" --torch-index "$(TORCH_INDEX)"

# Pin what .venv holds, without build labels such as +cpu. Both ONNX runtimes get the installed one's version.
constraints:
	$(BIN)/python -m pip freeze --exclude-editable > .venv/freeze.txt
	awk -F '==|[+]' 'BEGIN { print "# Written by `make constraints`." } \
		/^onnxruntime(-gpu)?==/ { print "onnxruntime==" $$2; print "onnxruntime-gpu==" $$2; next } \
		{ print $$1 "==" $$2 }' .venv/freeze.txt > constraints.txt
