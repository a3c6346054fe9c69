# This file has not been built. Its commands have been run by hand.
# Build it from the root of a checkout: docker build -f examples/container/Dockerfile -t varia .

# The full image has the compiler that better-sqlite3 needs where it finds no ready binary.
FROM node:24 AS build
WORKDIR /source
COPY . .
RUN npm ci && npm pack --pack-destination /tmp
WORKDIR /opt/varia
RUN npm install --omit=dev /tmp/varia-*.tgz

FROM node:24-slim
COPY --from=build /opt/varia /opt/varia
ENV PATH=/opt/varia/node_modules/.bin:$PATH VARIA_BACKUP_DIR=/backups
RUN install -d -m 700 -o node -g node /data /backups
USER node
VOLUME /data /backups
EXPOSE 4600
# An upgrade backs up and migrates before it answers.
HEALTHCHECK --timeout=15s --start-period=10m \
  CMD ["node", "-e", "fetch('http://127.0.0.1:4600/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["varia", "serve", "--data", "/data", "--host", "0.0.0.0"]
