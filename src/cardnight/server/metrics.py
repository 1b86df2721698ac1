"""Prometheus metrics, on a port of their own. They name no table and no person."""

from collections.abc import Iterator
from itertools import accumulate

from aiohttp import web
from prometheus_client import CollectorRegistry, Metric, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from cardnight.server.meters import BOUNDS
from cardnight.server.site import Site


class _Readings(Collector):
    def __init__(self, site: Site) -> None:
        self._site = site

    def collect(self) -> Iterator[Metric]:
        site, premises = self._site, self._site.hall.premises
        meters = premises.meters
        yield GaugeMetricFamily("cardnight_ready", "As /readyz", site.is_ready)
        yield GaugeMetricFamily("cardnight_tables", "Tables in memory", len(site.hall))
        yield GaugeMetricFamily("cardnight_sockets", "Players' open sockets", len(site.viewers))
        yield GaugeMetricFamily(
            "cardnight_thinking", "Experts' jobs in hand", premises.thinkers.load
        )
        lines = CounterMetricFamily("cardnight_lines", "Log lines stored", labels=["type"])
        for kind, count in meters.lines.items():
            lines.add_metric([kind.__name__.lower()], count)
        yield lines
        refusals = CounterMetricFamily("cardnight_refusals", "Commands refused", labels=["code"])
        for code, count in meters.refusals.items():
            refusals.add_metric([code], count)
        yield refusals
        buckets = list(zip(map(floatToGoString, BOUNDS), accumulate(meters.writes), strict=True))
        name, meaning = "cardnight_write_seconds", "From a decision until it is durable"
        yield HistogramMetricFamily(name, meaning, buckets, meters.write_seconds)


def application(site: Site) -> web.Application:
    registry = CollectorRegistry()
    registry.register(_Readings(site))
    ProcessCollector(registry=registry)

    async def metrics(request: web.Request) -> web.Response:
        headers = {"Content-Type": "text/plain; version=0.0.4; charset=utf-8"}
        return web.Response(body=generate_latest(registry), headers=headers)

    app = web.Application()
    app.add_routes([web.get("/metrics", metrics)])
    return app
