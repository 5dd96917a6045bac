# Untried: this passes `docker compose config`, but has not been run. See docs/hosting.md.
name: gamenight

services:
  bot:
    build: .
    env_file: .env
    environment:
      # Whatever .env says, the database stays on the volume.
      GAMENIGHT_DATABASE: /data/gamenight.db
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local

volumes:
  data:
