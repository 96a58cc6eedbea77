services:
  web:
    build:
      context: .
      target: web
    ports:
      - 127.0.0.1:8000:8000
    environment:
      # The house's time zone, such as America/Chicago, from which a game gets its date.
      TZ: ${TZ:-}
      # The classic /games/ routes score their own games with no key. All else needs the desk's key, which the first
      # start shows in `docker compose logs web`. `docker compose exec web pinfall key` makes a new one.
      PINFALL_OPEN: "true"
    volumes:
      - data:/data
    restart: unless-stopped

  test:
    build:
      context: .
      target: test
    profiles: [test]

volumes:
  data:
