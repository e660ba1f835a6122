"""Times one job in igraph, NetworKit or SciPy: peers.py PEER JOB THREADS NODES EDGE_FILE.

Prints the seconds, the answer's quality, and the bytes by which the process grew.
Building the peer's simple graph and scoring its answer are not timed.
"""

import functools
import random
import statistics
import sys
import time
from pathlib import Path

import igraph
import networkit
import numpy
import scipy.sparse

WARM_SECONDS = 2
LONG_SECONDS = 5
RUNS = 5
RENUMBERINGS = 10
SOLVER_TRIES = 5
MIN_WEIGHT = 2
NODES_A_YEAR = 10_000
DISRUPTION_YEARS = 5
DISRUPTION_STEP = 500


def simple_pairs(nodes, edge_file, directed):
    """Returns the sources and the targets, without loops and repeats."""
    pairs = numpy.fromfile(edge_file, dtype=">i4").astype(numpy.int64).reshape(-1, 2)
    pairs = pairs[pairs[:, 0] != pairs[:, 1]]
    if not directed:
        pairs.sort(axis=1)
    return numpy.divmod(numpy.unique(pairs[:, 0] * nodes + pairs[:, 1]), nodes)


def citation_matrix(nodes, edge_file):
    citing, cited = (ends.astype(numpy.int32) for ends in simple_pairs(nodes, edge_file, directed=True))
    return scipy.sparse.csr_array((numpy.ones_like(citing), (citing, cited)), shape=(nodes, nodes))


def co_citation(citations):
    """Returns each pair that is cited together at least MIN_WEIGHT times, once, with its count."""
    counts = citations.T.tocsr() @ citations
    counts.data[counts.data < MIN_WEIGHT] = 0
    counts.eliminate_zeros()
    return scipy.sparse.triu(counts, 1)


def sampled_disruption(citations):
    """Returns the mean disruption of every DISRUPTION_STEP-th node that has one."""
    cited_by = citations.T.tocsr()
    indices = []
    for node in range(0, citations.shape[0], DISRUPTION_STEP):
        first = (node // NODES_A_YEAR + 1) * NODES_A_YEAR
        window = range(first, first + DISRUPTION_YEARS * NODES_A_YEAR)
        references = citations[[node]].indices
        own, theirs = ({n for n in cited_by[rows].indices.tolist() if n in window} for rows in ([node], references))
        if len(references) and own | theirs:
            indices.append((len(own - theirs) - len(own & theirs)) / len(own | theirs))
    return statistics.fmean(indices)


def top_authority(scores):
    return max(scores) / numpy.linalg.norm(scores)


def igraph_job(job, nodes, edge_file):
    """Returns the work to time, and what scores its answer."""
    directed = job in ("hits", "pageRank")
    pairs = numpy.column_stack(simple_pairs(nodes, edge_file, directed))
    graph = igraph.Graph(n=nodes, edges=pairs, directed=directed)
    if job == "hits":
        return graph.authority_score, top_authority
    if job == "pageRank":
        return graph.pagerank, max
    if job == "clustering":
        return lambda: graph.transitivity_local_undirected(mode="zero"), statistics.fmean
    if job == "fastGreedy":
        copies = [graph.permute_vertices(random.sample(range(nodes), nodes)) for _ in range(RENUMBERINGS)]
        return lambda: copies.pop().community_fastgreedy().as_clustering(), lambda found: found.modularity
    methods = {
        "leadingEigenvector": graph.community_leading_eigenvector,
        "walktrap": lambda: graph.community_walktrap(steps=4).as_clustering(),
        "edgeBetweenness": lambda: graph.community_edge_betweenness().as_clustering(),
    }
    return methods[job], lambda found: graph.modularity(found.membership)


def networkit_job(job, nodes, edge_file):
    if job == "grow":
        generator = networkit.generators.BarabasiAlbertGenerator(8, nodes, 0, False)
        return generator.generate, lambda grown: grown.numberOfEdges()
    if job == "pageRank":
        cites = networkit.GraphFromCoo(simple_pairs(nodes, edge_file, directed=True), n=nodes, directed=True)
        # Its scores are scaled to sum to 1, which is the same as restarting at a node without references.
        return lambda: networkit.centrality.PageRank(cites, tol=1e-9).run(), lambda done: max(done.scores())
    if job == "weightedLeiden":
        pairs = co_citation(citation_matrix(nodes, edge_file))
        ends = (pairs.row.astype(numpy.int64), pairs.col.astype(numpy.int64))
        graph = networkit.GraphFromCoo((pairs.data.astype(float), ends), n=nodes, weighted=True)
    else:
        graph = networkit.GraphFromCoo(simple_pairs(nodes, edge_file, directed=False), n=nodes)
    if job == "clustering":
        measure = networkit.centrality.LocalClusteringCoefficient
        return lambda: measure(graph, turbo=True).run(), lambda done: statistics.fmean(done.scores())
    score = networkit.community.Modularity().getQuality
    leiden = networkit.community.ParallelLeiden
    return lambda: leiden(graph).run(), lambda done: score(done.getPartition(), graph)


def scipy_job(job, nodes, edge_file):
    citations = citation_matrix(nodes, edge_file)
    if job == "disruption":
        mean = functools.cache(lambda: sampled_disruption(citations))
        return lambda: citations.T.tocsr() @ citations, lambda _pairs: mean()
    return lambda: co_citation(citations), lambda pairs: pairs.nnz


def status_bytes(field):
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(1024 * int(line.split()[1]) for line in lines if line.startswith(field))


def timed(work, score, tries=SOLVER_TRIES):
    """igraph's eigenvector solver fails from some random starts. Such a run does not count."""
    start = time.perf_counter()
    try:
        answer = work()
    except igraph.InternalError:
        if tries == 1:
            raise
        return timed(work, score, tries - 1)
    return time.perf_counter() - start, score(answer)


def main(peer, job, threads, nodes, edge_file):
    random.seed(1)
    networkit.setSeed(1, True)
    networkit.setNumberOfThreads(int(threads))
    jobs = {"igraph": igraph_job, "NetworKit": networkit_job, "SciPy": scipy_job}
    work, score = jobs[peer](job, int(nodes), edge_file)
    Path("/proc/self/clear_refs").write_text("5")
    before = status_bytes("VmRSS")
    start = time.perf_counter()
    runs = [timed(work, score)]
    if job == "fastGreedy":
        runs += [timed(work, score) for _ in range(RENUMBERINGS - 1)]
    elif runs[0][0] < LONG_SECONDS:
        while time.perf_counter() - start < WARM_SECONDS:
            timed(work, score)
        runs = [timed(work, score) for _ in range(RUNS if runs[0][0] < 1 else 3)]
    seconds, quality = (statistics.median(column) for column in zip(*runs))
    print(seconds, quality, status_bytes("VmHWM") - before)


if __name__ == "__main__":
    main(*sys.argv[1:])
