services:
  web:
    build:
      context: .
      target: web
    ports:
      - 127.0.0.1:8000:8000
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
