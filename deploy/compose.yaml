# Two identical servers on one PostgreSQL, behind a proxy that needs no sticky sessions.
services:
  proxy:
    image: caddy:2
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [one, two]
    restart: unless-stopped

  one: &server
    build:
      context: ..
      target: web
    environment:
      # The house's time zone, such as America/Chicago, from which a game gets its date.
      TZ: ${TZ:-}
      PINFALL_DB: postgres://pinfall@database/pinfall
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
      PINFALL_KEY: ${PINFALL_KEY:?Set PINFALL_KEY}
      PINFALL_TRUST_PROXY: "true"
    volumes:
      - backups:/data
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped

  two: *server

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: pinfall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, pinfall]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  backups:
  certificates:
  database:
