services:
  web:
    build:
      context: .
      target: web
    ports:
      - 127.0.0.1:8000:8000
    environment:
      # The house's time zone, such as America/Chicago, from which a game gets its date.
      TZ: ${TZ:-UTC}
      # No key is asked for, since the port is published on loopback only. Remove this line before publishing it further,
      # and on Docker Engine before 28, which lets the local network reach such a port.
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
