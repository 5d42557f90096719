# Pitboss on PostgreSQL. Its settings go in a file named .env beside this one, which needs two:
#
#   (umask 077; for name in POSTGRES_PASSWORD PITBOSS_SECRET_KEY; do echo "$name=$(openssl rand -hex 32)"; done >> .env)
#   docker compose up --build --wait
#   docker compose logs pitboss    # shows the first password of "admin"
name: pitboss

services:
  pitboss:
    build: .
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      PITBOSS_DATA_DIR: /var/lib/pitboss
      PITBOSS_PUBLIC_URL: ${PITBOSS_PUBLIC_URL:-http://127.0.0.1:${PORT:-3000}}
      PITBOSS_SECRET_KEY: ${PITBOSS_SECRET_KEY:?put it in .env, made with openssl rand -hex 32}
      DATABASE_URL: postgres://pitboss@database/pitboss
      # Outside the URL, a password needs no encoding.
      PGPASSWORD: ${POSTGRES_PASSWORD:?put it in .env, made with openssl rand -hex 32}
    ports:
      # Plain HTTP, so only for this machine and its reverse proxy.
      - 127.0.0.1:${PORT:-3000}:3000
    volumes:
      - data:/var/lib/pitboss
    depends_on:
      database:
        condition: service_healthy
    # As process 1, the server could not be stopped while it starts.
    init: true
    # Running requests get 10 seconds.
    stop_grace_period: 30s
    restart: unless-stopped
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']

  database:
    image: postgres:18-trixie
    environment:
      POSTGRES_USER: pitboss
      POSTGRES_DB: pitboss
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put it in .env, made with openssl rand -hex 32}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C.UTF-8
    volumes:
      # From version 18 on, the image keeps its data here, and not in a folder "data" below.
      - database:/var/lib/postgresql
    # Parallel queries need more than Docker's 64 MB.
    shm_size: 256mb
    healthcheck:
      # By TCP: the first start's temporary server already answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=pitboss]
      interval: 2s
      start_period: 5m
    stop_grace_period: 1m
    restart: unless-stopped

volumes:
  data:
  database:
