# Put DISCORD_TOKEN and POSTGRES_PASSWORD in .env, then: docker compose up -d --build
name: doudizhu-bot

services:
  bot:
    build: .
    init: true # as process 1, the bot would ignore a stop that comes while it loads
    restart: unless-stopped
    stop_grace_period: 30s
    env_file: .env
    environment:
      DDZ_DATABASE: postgresql://ddz@postgres/ddz
      # Apart from the URL, so that it needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Choose one and put it in .env}
    volumes:
      - bot:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: ddz
      POSTGRES_DB: ddz
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose one and put it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "ddz"]
      interval: 5s
      retries: 12

volumes:
  bot:
  postgres:
