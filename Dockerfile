FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci --ignore-scripts && npm run build

FROM build AS test
RUN apt-get update && apt-get install -y --no-install-recommends chromium ffmpeg postgresql socat && rm -rf /var/lib/apt/lists/*
CMD ["npm", "test"]

FROM build AS pruned
RUN npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim AS web
WORKDIR /app
COPY --from=pruned /app/package.json ./
COPY --from=pruned /app/node_modules node_modules
COPY --from=pruned /app/dist dist
# The group is for a lane's board, which `--device` hands to the container.
RUN usermod -aG dialout node && install -d -o node -g node /data && ln -s /app/dist/cli/main.js /usr/local/bin/pinfall
USER node
ENV PINFALL_HOST=0.0.0.0 PINFALL_DB=/data/pinfall.db PINFALL_BACKUPS=/data/pinfall-backups
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:8000/healthz').then((reply) => process.exit(reply.ok ? 0 : 1))"]
CMD ["pinfall", "serve"]
