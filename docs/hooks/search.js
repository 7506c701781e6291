// The site's search, as a worker of the theme. search.py makes its tables, and the theme draws its results.
// It reads a question as twinscribe/reference/search/wording.py does, and ranks as index.py does.

const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3]; // The theme's messages.
const MOST_PAGES = 5;

const wordsOf = (text) => text.normalize("NFKC").toLowerCase().replaceAll("œ", "oe").match(/[\p{L}\p{N}]+/gu) ?? [];
const unaccented = (word) => word.normalize("NFD").replace(/\p{M}/gu, "");
const table = (object) => new Map(Object.entries(object));

/** Whether one letter after the first is wrong, missing, extra or swapped with the next. */
function isTypo(typed, known) {
  if (Math.abs(typed.length - known.length) > 1 || typed[0] !== known[0]) return false;
  let same = 0;
  while (same < typed.length && typed[same] === known[same]) same++;
  const [rest, other] = [typed.slice(same), known.slice(same)];
  const swapped = rest.slice(1, 2) + rest.slice(0, 1) + rest.slice(2);
  return [rest, rest.slice(1)].includes(other.slice(1)) || [rest.slice(1), swapped].includes(other);
}

/** The rules, or the other sections, of one language. */
class Index {
  constructor({ first, scores, skipped, stems, meanings, endings }, settings) {
    Object.assign(this, { first, settings, scores: table(scores), meanings: table(meanings) });
    Object.assign(this, { stems: new Map(stems), skipped: new Set(skipped), endings: new Set(endings) });
    this.roots = new Set(this.stems.values());
  }

  /** There is no stemmer here, so a new word is a known stem and an ending that Snowball has been seen to cut. */
  knownStem(word) {
    if (this.stems.has(word)) return this.stems.get(word);
    for (let end = word.length; end >= 3; end--) {
      const root = word.slice(0, end);
      if (this.roots.has(root) && this.endings.has(word.slice(end))) return root;
    }
    return this.stems.get(unaccented(word));
  }

  stem(word) {
    const near = () =>
      word.length >= this.settings.shortestTypo && [...this.stems.keys()].find((known) => isTypo(word, known));
    return this.knownStem(word) ?? this.stems.get(near()) ?? word;
  }

  /** The stems and the meanings of each word, or of the longest phrase that has a meaning. */
  *read(words) {
    const stems = words.map((word) => this.stem(word));
    for (let start = 0, end; start < words.length; start = end) {
      end = Math.min(words.length, start + this.settings.longestPhrase);
      const meaningsToEnd = () => this.meanings.get(stems.slice(start, end).join(" "));
      while (end > start + 1 && !meaningsToEnd()) end--;
      const telling = stems.slice(start, end).filter((_, place) => !this.skipped.has(words[start + place]));
      const meanings = ((telling.length || end > start + 1) && meaningsToEnd()) || [];
      if (telling.length || meanings.length) yield [telling, meanings];
    }
  }

  /** A token for each two words that are close together, in either order. */
  pairs(phrases) {
    const senses = phrases.map(([stems, meanings]) => (meanings.length ? meanings : stems));
    return senses.flatMap((ones, place) => {
      const others = senses.slice(place + 1, place + 1 + this.settings.reach).flat();
      return ones.flatMap((one) => others.map((other) => [one, other].sort().join("_")));
    });
  }

  /** The numbers of the results that have any of the words, best first. */
  ranked(words) {
    const [phrases, groups, totals] = [[...this.read(words)], new Map(), new Map()];
    for (const [stems, meanings] of phrases) {
      for (const stem of stems) groups.set(stem, meanings.length ? this.settings.stemShare : 1);
      groups.set(meanings.join(" "), 1);
    }
    for (const pair of this.pairs(phrases)) groups.set(pair, this.settings.pairShare);
    for (const [tokens, share] of groups) {
      const senses = tokens.split(" ").map((token) => this.scores.get(token) ?? {});
      for (const text of new Set(senses.flatMap(Object.keys))) {
        const [number, best] = [this.first + Number(text), Math.max(...senses.map((sense) => sense[text] ?? 0))];
        totals.set(number, (totals.get(number) ?? 0) + share * best);
      }
    }
    return [...totals].sort((a, b) => b[1] - a[1] || a[0] - b[0]).map(([number]) => number);
  }

  /** Whether a result has each of the words, or another word for it. */
  hasAll(number, words) {
    const has = (token) => this.scores.get(token)?.[number - this.first] !== undefined;
    return [...this.read(words)].every((tokens) => tokens.flat().some(has));
  }

  /** The last word may be half typed. If it is unknown, this finishes it with the shortest that it starts. */
  finished(words) {
    const last = words.at(-1);
    if (last.length < 3 || this.roots.has(this.stem(last))) return words;
    const options = [...this.stems.keys()].filter((known) => known.startsWith(last));
    return [...words.slice(0, -1), options.sort((a, b) => a.length - b.length)[0] ?? last];
  }
}

class Search {
  constructor({ config, docs }) {
    Object.assign(this, { settings: config, docs });
    this.names = Object.fromEntries(Object.entries(config.names).map(([kind, names]) => [kind, table(names)]));
    const languages = Object.entries(config.languages).map(([code, { rules, pages }]) => ({
      code,
      rules: new Index(rules, config),
      pages: new Index(pages, config),
    }));
    // The page's own language comes first, and so is taken where a question could be in either.
    const reader = new URLSearchParams(location.search);
    const own = reader.get("language");
    this.isInManual = reader.has("manual");
    this.languages = languages.sort((a, b) => (b.code === own) - (a.code === own));
  }

  /** The language that has most of the words: as they are typed, and then in any form. */
  languageOf(words) {
    const asTyped = ({ rules }) => words.filter((word) => rules.stems.has(word)).length;
    const inAnyForm = ({ rules }) => words.filter((word) => rules.knownStem(word)).length;
    const lead = (one, other) => asTyped(one) - asTyped(other) || inAnyForm(one) - inAnyForm(other);
    return this.languages.reduce((best, each) => (lead(each, best) > 0 ? each : best));
  }

  /** A name comes first. Then the rules, unless plain words are typed in the manual or are found only there. */
  numbers(query) {
    const words = wordsOf(query.slice(0, this.settings.longestQuestion));
    if (!words.length) return [];
    const { code, rules, pages } = this.languageOf(words);
    const spelling = unaccented(words.join(" "));
    const isRulesWord = (word) => rules.knownStem(word) !== undefined;
    const isSpoken = (number) => languageAt(this.docs[number].location, this.languages) === code;
    const named = (kind, name) => {
      const all = this.names[kind].get(name) ?? [];
      return all.some(isSpoken) ? all.filter(isSpoken) : all;
    };
    const first = [...named("exact", query.trim().replace(/\(\)?$/, "")), ...named("titles", spelling)];
    const loose = named("loose", spelling);
    const isCode = /[._]/.test(query.trim().slice(0, -1)) || !words.every(isRulesWord);
    const answers = rules.ranked(rules.finished(words)).slice(0, this.settings.mostAnswers);
    const whole = pages.finished(words);
    const sections = pages.ranked(whole).filter((number) => pages.hasAll(number, whole));
    const isOnlyElsewhere = (word) => !isRulesWord(word) && pages.stems.has(word);
    const isElsewhere = !query.includes("?") && (this.isInManual || words.some(isOnlyElsewhere));
    const others = [...loose.slice(0, 1), ...sections.slice(0, MOST_PAGES)];
    const rest = isElsewhere ? [...others, ...answers] : [...answers, ...others];
    return [...new Set([...first.slice(0, MOST_PAGES), ...(isCode ? loose.slice(0, MOST_PAGES) : []), ...rest])];
  }

  /** The theme shows only the title of a lone section, so its text goes there too. */
  items(query) {
    return this.numbers(query).map((number) => {
      const { location, title, text } = this.docs[number];
      return [{ location, title: `${title}<small>${text}</small>`, text: "", score: 1, terms: {} }];
    });
  }
}

function languageAt(place, languages) {
  return languages.find(({ code }) => place.startsWith(`rules/${code}/`))?.code ?? "en";
}

let search;
addEventListener("message", ({ data: { type, data } }) => {
  if (type === SETUP) {
    search = new Search(data);
    postMessage({ type: READY });
  } else if (type === QUERY) {
    postMessage({ type: RESULT, data: { items: search.items(data) } });
  }
});
