# The server, Prefect, the deployments and PostgreSQL on one host. It needs two passwords; Prefect's user is `admin`.
#
#   (umask 077; printf 'POSTGRES_PASSWORD=%s\nPREFECT_PASSWORD=%s\n' "$(openssl rand -hex 24)" "$(openssl rand -hex 24)" > .env)
#   docker compose up --build --detach
#   docker compose exec server cat admin.token
#   docker compose exec -T deployments sh -c 'cat > /data/inbox/bank.csv' < bank.csv    # as the service's user
#   docker compose exec postgres pg_dump -U mwp mwp                                     # a backup of the feedback
#
# The volume `home` is MWP_HOME, `postgres` holds the feedback, and `prefect` the history of runs. `.env` also takes:
#   - the settings in docs/server.md. Behind a proxy, put the network's gateway in FORWARDED_ALLOW_IPS;
#   - MWP_DATA_DIR, an absolute path on the host that user 10001 can read, which is mounted read-only;
#   - COMPOSE_PROFILES=dask and MWP_DASK_SCHEDULER=tcp://dask-scheduler:8786, for a cluster of WORKERS workers.
name: mwp

x-service: &service
  restart: unless-stopped
  init: true

x-pipeline: &pipeline
  <<: *service
  build: {context: ., target: pipeline}

x-shared: &shared
  MWP_DATABASE_URL: postgresql://mwp@postgres/mwp
  PGPASSWORD: &postgres-password ${POSTGRES_PASSWORD:?choose a password for PostgreSQL}
  PREFECT_API_URL: http://prefect:4200/api
  PREFECT_API_AUTH_STRING: &prefect-login admin:${PREFECT_PASSWORD:?choose a password for Prefect}

services:
  server:
    <<: *service
    build: {context: ., target: cpu}
    command: [serve, --host, 0.0.0.0]
    ports: ["127.0.0.1:${PORT:-8000}:8000"]
    environment:
      <<: *shared
      MWP_ADMIN_TOKEN:
      MWP_VOTER_TOKEN:
      MWP_COOKIE_KEY:
      MWP_ALLOWED_HOSTS: ${MWP_ALLOWED_HOSTS:-localhost}  # else a server on 0.0.0.0 answers to any name
      MWP_RETRAIN_ROWS:
      FORWARDED_ALLOW_IPS:
    volumes: [home:/data]
    depends_on:
      postgres: {condition: service_healthy}
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
    stop_grace_period: 20s

  deployments:
    <<: *pipeline
    environment:
      <<: *shared
      MWP_RETRAIN_CRON:
      MWP_DASK_SCHEDULER:
      MWP_DATA_DIR: ${MWP_DATA_DIR:+/corpora}
    volumes:
      - home:/data
      - ${MWP_DATA_DIR:-no-corpora}:/corpora:ro
    depends_on:
      postgres: {condition: service_healthy}
      prefect: {condition: service_healthy}
    stop_grace_period: 20s

  prefect:
    <<: *pipeline
    command: [prefect, server, start, --host, 0.0.0.0]
    ports: ["127.0.0.1:${PREFECT_PORT:-4200}:4200"]
    environment:
      PREFECT_HOME: /data
      PREFECT_SERVER_API_AUTH_STRING: *prefect-login
      PREFECT_SERVER_API_CORS_ALLOWED_ORIGINS: http://127.0.0.1:${PREFECT_PORT:-4200}  # the default is any
      PREFECT_SERVER_UI_API_URL: /api
      PREFECT_SERVER_UI_STATIC_DIRECTORY: /data/ui
      PREFECT_SERVER_UI_SHOW_PROMOTIONAL_CONTENT: "false"
    volumes: [prefect:/data]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:4200/api/health')"]
      interval: 10s
      start_period: 2m

  dask-scheduler:
    <<: *pipeline
    profiles: [dask]
    command: [dask, scheduler, --no-dashboard]

  dask-workers:
    <<: *pipeline
    profiles: [dask]
    command: [dask, worker, "tcp://dask-scheduler:8786", --no-dashboard, --nthreads, "1", --nworkers, "${WORKERS:-4}"]
    environment: *shared
    volumes: [home:/data]

  postgres:
    <<: *service
    image: postgres:17-bookworm
    environment:
      POSTGRES_USER: mwp
      POSTGRES_PASSWORD: *postgres-password
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, mwp]
      interval: 5s
      start_period: 1m

volumes:
  home:
  prefect:
  postgres:
  no-corpora:  # empty; it stands in for an unset MWP_DATA_DIR
