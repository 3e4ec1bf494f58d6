# Two images that solve and serve, and do not train:
#   docker build --target cpu -t mwp-solver .
#   docker build --target cuda -t mwp-solver:cuda .
# compose.yaml also builds `pipeline`, which runs Prefect and the flows.

FROM python:3.12-slim-bookworm AS wheel
WORKDIR /build
COPY pyproject.toml README.md LICENSE constraints.txt ./
COPY src src
RUN pip wheel --no-cache-dir --no-deps --wheel-dir dist .


# CUDA 13 needs NVIDIA's driver 580 or later on the host.
FROM nvidia/cuda:13.0.1-cudnn-runtime-ubuntu24.04 AS cuda
ENV PATH=/opt/venv/bin:$PATH MWP_HOME=/data ORT_DISABLE_TELEMETRY=1
RUN apt-get update \
    && apt-get install --yes --no-install-recommends "python3-venv=3.12.*" \
    && rm -rf /var/lib/apt/lists/*
# The base image holds CUDA and cuDNN. The `gpu` extra would install a second copy of them.
RUN --mount=from=wheel,source=/build,target=/build \
    python3 -m venv /opt/venv \
    && pip install --no-cache-dir --constraint /build/constraints.txt "$(echo /build/dist/*.whl)[serve]" \
        onnx onnxruntime-gpu \
    && useradd --uid 10001 --create-home --home-dir /data mwp
USER 10001
WORKDIR /data
EXPOSE 8000
ENTRYPOINT ["mwp"]
CMD ["--help"]


FROM python:3.12-slim-bookworm AS pipeline
ARG TORCH_INDEX=https://download.pytorch.org/whl/cpu
ENV MWP_HOME=/data ORT_DISABLE_TELEMETRY=1 DO_NOT_TRACK=1 PREFECT_SERVER_ANALYTICS_ENABLED=false
RUN apt-get update \
    && apt-get install --yes --no-install-recommends "git=1:2.*" \
    && rm -rf /var/lib/apt/lists/*
# Retraining copies the pipeline from a checkout, so this image holds one.
WORKDIR /app
COPY . .
RUN pip install --no-cache-dir --constraint constraints.txt --no-deps --index-url "$TORCH_INDEX" torch \
    && pip install --no-cache-dir --constraint constraints.txt --editable ".[cpu,serve,pipeline]" \
    && useradd --uid 10001 --create-home --home-dir /data mwp
USER 10001
CMD ["python", "-m", "flows.deployments"]


FROM python:3.12-slim-bookworm AS cpu
ENV MWP_HOME=/data ORT_DISABLE_TELEMETRY=1
RUN --mount=from=wheel,source=/build,target=/build \
    pip install --no-cache-dir --constraint /build/constraints.txt "$(echo /build/dist/*.whl)[serve]" \
        onnxruntime \
    && useradd --uid 10001 --create-home --home-dir /data mwp
USER 10001
WORKDIR /data
EXPOSE 8000
ENTRYPOINT ["mwp"]
CMD ["--help"]
