# Any image with Python 3.11 or later, and its venv module, will do as the base.
ARG BASE_IMAGE=python:3.11-slim-bookworm

FROM ${BASE_IMAGE} AS build
WORKDIR /source
ENV PIP_CONSTRAINT=/source/constraints.txt PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
COPY constraints.txt .
RUN python3 -m venv /tools && /tools/bin/pip install hatchling
COPY . .
# pip and the build tools stay behind in /tools.
RUN /tools/bin/hatchling build --target wheel \
    && python3 -m venv --without-pip /opt/racenight \
    && /tools/bin/pip --python /opt/racenight/bin/python install dist/*.whl \
    && mkdir /data

FROM ${BASE_IMAGE}
COPY --from=build /opt/racenight /opt/racenight
COPY --from=build --chown=10001:10001 /data /data
ENV PATH=/opt/racenight/bin:$PATH RACENIGHT_DATA_DIR=/data PYTHONUNBUFFERED=1
USER 10001:10001
EXPOSE 8000
# Unlike urllib, http.client ignores the proxy settings that Docker may pass into a container.
HEALTHCHECK --interval=15s --timeout=10s --start-period=30s CMD ["python", "-c", \
    "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/readyz'); exit(c.getresponse().status != 200)"]
CMD ["racenight", "serve", "--host", "0.0.0.0", "--port", "8000"]
