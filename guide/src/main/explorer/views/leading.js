// The leading cases by a measure of the reader's choice, overall and in each cluster.
import { menu, tabbedPanel } from '../parts/choices.js';
import { awaited, element, named, note } from '../parts/elements.js';
import { figure } from '../parts/figure.js';
import { heading } from '../parts/heading.js';
import { caseItem, list, toolbar } from '../parts/lists.js';
import { BLUE, colourOf } from '../pictures/colours.js';
import { markOf } from '../pictures/stories.js';
import { timeline } from '../pictures/timeline.js';
import { capitalised, number, titleParts } from '../wording.js';
import { scopeOf } from './scope.js';

/** @typedef {import('../address.js').Address} Address */
/** @typedef {import('../network.js').Network} Network */
/** @typedef {import('../server/rows.js').RowOf['leading']} Ranked */

/** A share or a rank among few citations says little, so those measures ask for `least`. */
const MEASURES = [
  {
    key: 'citeRank',
    label: 'Importance today (CiteRank)',
    meaning: 'Where a reader ends up who starts from something recent and follows its citations.',
  },
  { key: 'citations', label: 'Citations', timeless: true, meaning: 'How many others cite it.' },
  {
    key: 'recentCitations',
    label: 'Recent citations',
    meaning: 'Its citations in the last ten years of the data.',
  },
  {
    key: 'percentile',
    label: 'Citations for its year',
    least: 10,
    meaning: 'The percentage of those from the same year that are cited less.',
  },
  {
    key: 'pageRank',
    label: 'Importance overall (PageRank)',
    timeless: true,
    meaning: 'Where a reader ends up who starts anywhere and follows the links.',
  },
  {
    key: 'rescaledPageRank',
    label: 'Importance for its age',
    meaning:
      'How far its PageRank stands above that of others from its time, in standard deviations.',
  },
  {
    key: 'disruption',
    label: 'Disruption',
    least: 10,
    meaning:
      'Towards 1 if its citers leave out what it cites, and towards −1 if they cite both. Citations count for the next five years.',
  },
  {
    key: 'beauty',
    label: 'Late fame (beauty)',
    meaning: 'How long and how deeply it slept before its citations peaked.',
  },
];
const COLUMNS = ['rank', 'id', 'caption', 'year', 'value', 'citations', 'incomplete', 'note'];
const RANKED = 25;
const CLUSTERS = 12;

/**
 * @param {Address} address
 * @param {Network} network
 */
export async function leadingView(address, network) {
  const { directed, dated } = network.facts;
  const offered = MEASURES.filter(each =>
    directed ? dated || each.timeless : each.key === 'pageRank',
  );
  const measure = offered.find(each => each.key === address.get('measure')) ?? offered[0];
  const scope = await scopeOf(address, network);
  const keys = { measure: measure.key, minCitations: measure.least ?? 1 };
  const title = `Leading ${network.nouns} of ${scope.name} by ${measure.label}`;
  const load = () => network.ask('leading', { scope: { ...keys, ...scope.keys, limit: RANKED } });
  const empty = `No ${network.noun} here has the citations that this measure needs.`;
  const pictures = tabbedPanel(address, 'picture', [
    dated && {
      key: 'years',
      label: 'Through the years',
      content: () => rankFigure(address, title, load, empty),
    },
    {
      key: 'clusters',
      label: 'In each cluster',
      content: () => clusterCards(address, network, keys, scope.largest),
    },
  ]);
  const ranking = list(load, {
    title,
    columns: COLUMNS,
    item: row => rankedItem(address, row),
    empty,
    tools: element('b', {}, measure.label),
  });
  const top = heading(network, {
    above: scope.trail,
    title: `Leading ${network.nouns}`,
    facts: [
      measure.meaning,
      measure.least ? ` Only those with ${measure.least} citations or more.` : '',
    ],
    actions: [
      menu(
        address,
        'measure',
        'By',
        offered.map(each => [each.key, each.label]),
      ),
      scope.menu,
    ],
  });
  const side = element('section', { class: 'panel list-panel ranked' }, ranking);
  return [top, element('div', { class: 'panels' }, pictures, side)];
}

/** @param {Ranked} row */
function caveat({ note: remark, incomplete }) {
  return remark ?? (incomplete ? 'Too recent for its value to be final.' : null);
}

/**
 * @param {Address} address
 * @param {Ranked} row
 */
function rankedItem(address, row) {
  return caseItem(address, row, { figure: number(row.value), warning: caveat(row) });
}

/**
 * @param {Address} address
 * @param {string} title
 * @param {() => Promise<Ranked[]>} load
 * @param {string} empty
 */
function rankFigure(address, title, load, empty) {
  return awaited(async () => {
    const rows = await load();
    if (rows.length === 0) return note(empty);
    const colour = address.get('cluster') ? colourOf(address.get('cluster')) : BLUE;
    const marks = rows.map(row => ({
      ...markOf(address, row, `Number ${row.rank}, with ${number(row.value)}`, caveat(row)),
      weight: row.citations,
      colour,
      height: (row.rank - 1) / rows.length,
      tag: row.note ? 'SEE NOTE' : undefined,
    }));
    const legend = [{ label: 'Larger if more cited', dot: colour }];
    const story = { marks, links: [], directed: true, legend };
    const caption = [
      'The higher it stands, the more it leads. ',
      ...rows.map(row => row.note && `${row.caption}: ${row.note} `),
    ];
    return figure(title, (width, height) => timeline(story, width, height), { caption });
  });
}

/**
 * @param {Address} address
 * @param {Network} network
 * @param {{measure: string}} keys
 * @param {import('../server/rows.js').Cluster[]} clusters
 */
function clusterCards(address, network, keys, clusters) {
  return awaited(async () => {
    const rows = await network.ask('leading', { scope: { ...keys, clusters: CLUSTERS, limit: 4 } });
    const byCluster = d3.group(rows, row => row.cluster);
    const cards = clusters.flatMap(cluster => {
      const leaders = byCluster.get(cluster.address);
      if (!leaders) return [];
      const name = named(titleParts(cluster.title).main);
      const card = element(
        'section',
        {},
        element('h2', {}, element('a', { href: address.toCluster(cluster.address) }, name)),
        element(
          'ol',
          {},
          leaders.map(row => rankedItem(address, row)),
        ),
      );
      card.style.setProperty('--colour', colourOf(cluster.address));
      return [card];
    });
    if (cards.length === 0) return note('No cluster has any.');
    const title = `${network.nouns} that lead each cluster by ${keys.measure}`;
    const tools = capitalised(`the first four in each of the ${cards.length} largest clusters`);
    return [
      element('div', { class: 'cards rows' }, cards),
      toolbar({ title, columns: ['cluster', ...COLUMNS], tools }, async () => rows),
    ];
  });
}
