# `make image-test` passes another base where no image can be pulled.
ARG BASE=python:3.11-slim

FROM ${BASE} AS build
ENV PIP_NO_CACHE_DIR=1 PATH=/opt/puzzles/bin:$PATH
WORKDIR /source
# A network that inspects TLS can put its certificates in requirements.pem. They stay in this stage.
COPY requirements* ./
RUN if [ -s requirements.pem ]; then export PIP_CERT=/source/requirements.pem; fi \
    && python3 -m venv /opt/puzzles \
    && pip install --require-hashes --requirement requirements.txt \
    && pip download --require-hashes --requirement requirements-build.txt --dest /builder
COPY . ./
RUN pip install --no-index --find-links /builder --no-deps . \
    && PUZZLES_SECRET_KEY=unused PUZZLES_STATIC_ROOT=/opt/puzzles/static \
       puzzles collectstatic --no-input

FROM ${BASE}
RUN useradd --uid 10001 --no-create-home puzzles && install -d -o puzzles /data
COPY --from=build /opt/puzzles /opt/puzzles
ENV PATH=/opt/puzzles/bin:$PATH \
    PYTHONDONTWRITEBYTECODE=1 \
    PYTHONUNBUFFERED=1 \
    PUZZLES_DATA_DIR=/data \
    PUZZLES_STATIC_ROOT=/opt/puzzles/static \
    PORT=8000 \
    container=oci
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=15s \
    CMD ["python3", "-m", "puzzles.server.probe"]
CMD ["puzzles", "serve"]
