services:
  web:
    build:
      context: .
      target: web
    ports:
      - 127.0.0.1:8000:8000
    environment:
      # The port is published on loopback only. Remove this line before publishing it further.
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
