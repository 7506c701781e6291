// The site's search, as a worker of the theme. search.py makes its tables, and the theme draws its results.
// It follows twinscribe/reference/search/: wording.py reads a question, names.py finds cards, and index.py ranks.

const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3]; // The theme's messages.
const MOST_PAGES = 5;

const wordsOf = (text) =>
  text.normalize("NFKC").toLowerCase().replaceAll("œ", "oe").replaceAll("æ", "ae").match(/[\p{L}\p{N}]+/gu) ?? [];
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

/** It takes a meaning of the phrase, or all its words: a text about a war does not have "war sun". */
const isAmong = ([stems, meanings], has) => meanings.some(has) || (stems.length > 0 && stems.every(has));

/** The rules, the guides or the other sections of one language. */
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

  /** Whether a result has a word or a phrase, or another with the same meaning. */
  has(number, phrase) {
    return isAmong(phrase, (token) => this.scores.get(token)?.[number - this.first] !== undefined);
  }

  /** The last word may be half typed. If it is unknown, this finishes it with the shortest that it starts. */
  finished(words) {
    const last = words.at(-1) ?? "";
    if (last.length < 3 || this.roots.has(this.stem(last))) return words;
    const options = [...this.stems.keys()].filter((known) => known.startsWith(last));
    return [...words.slice(0, -1), options.sort((a, b) => a.length - b.length)[0] ?? last];
  }
}

/** The names that stand whole in a question, longest first, or else those that it is part of. */
function mentions(words, rules, { printed, smallWords, shortestPart }) {
  const plain = words.map(unaccented);
  const places = [...words.keys()].filter((place) => !smallWords.includes(plain[place]));
  const telling = plain.map((word) => word.replace(/s$/, ""));
  const strange = places.filter((place) => !rules.knownStem(words[place]));
  const isLong = (place) => telling[place].length >= shortestPart;
  const isSame = (place, wanted) =>
    telling[place] === wanted || (strange.includes(place) && isLong(place) && isTypo(telling[place], wanted));
  const whole = printed
    .flatMap((name) => places.map((_, start) => ({ name, run: places.slice(start, start + name.words.length) })))
    .filter(({ name, run }) => run.length === name.words.length && run.every((place, n) => isSame(place, name.words[n])))
    .sort((a, b) => b.run.length - a.run.length);
  const others = [...rules.read(words.filter((_, place) => !strange.includes(place)))];
  if (whole.length || others.length > 1 || !strange.some(isLong)) return whole;
  return printed
    .filter((name) => strange.every((place) => name.words.some((word) => word.startsWith(telling[place]))))
    .map((name) => ({ name, run: strange }));
}

/** The guide that answers a question better than a rule does, in a list of one or none. */
function fittingGuide(words, { rules, guides, guideResults }) {
  const phrases = [...guides.read(words)];
  const met = (text) => phrases.filter((phrase) => guides.has(text, phrase));
  const fits = (text) => {
    const found = met(text);
    const own = found.flatMap(([stems]) => stems).filter((stem) => !rules.scores.has(stem));
    if (own.some((stem) => guides.has(text, [[stem], []]))) return 2 * found.length >= phrases.length;
    if (phrases.length === 1) return isAmong(phrases[0], (token) => guideResults[text].subject.includes(token));
    return found.length === phrases.length;
  };
  const fitting = guides.ranked(words).filter(fits);
  fitting.sort((a, b) => met(b).length - met(a).length);
  return fitting.slice(0, 1).map((text) => guideResults[text].number);
}

class Search {
  constructor({ config, docs }) {
    Object.assign(this, { settings: config, docs });
    this.names = Object.fromEntries(Object.entries(config.names).map(([kind, names]) => [kind, table(names)]));
    const languages = Object.entries(config.languages).map(([code, { rules, guides, pages }]) => ({
      code,
      rules: new Index(rules, config),
      guides: new Index({ ...rules, ...guides }, config), // They share the rules' words.
      guideResults: guides.results,
      pages: new Index(pages, config),
    }));
    // The page's own language comes first, and so is taken where a question could be in either.
    const reader = new URLSearchParams(location.search);
    const own = reader.get("language");
    this.isInManual = reader.has("manual");
    this.languages = languages.sort((a, b) => (b.code === own) - (a.code === own));
  }

  /** The language that has most of the words: in its rules, then in its other pages, then in any form. */
  languageOf(words, preferred) {
    const tests = [
      (word, { rules }) => rules.stems.has(word),
      (word, { pages }) => pages.stems.has(word),
      (word, { rules }) => rules.knownStem(word),
    ];
    const count = (test, language) => words.filter((word) => test(word, language)).length;
    const lead = (one, other) => tests.map((test) => count(test, one) - count(test, other)).find(Boolean);
    const start = this.languages.find(({ code }) => code === preferred) ?? this.languages[0];
    return this.languages.reduce((best, each) => (lead(each, best) > 0 ? each : best), start);
  }

  /** The cards and sides that a question names, its other words, and the language that it is asked in. */
  withoutNames(words) {
    const language = this.languageOf(words);
    const isSure = ({ name, run }) => name.words.length > 1 || !language.rules.knownStem(words[run[0]]);
    const named = mentions(words, language.rules, this.settings).slice(0, this.settings.mostAnswers).filter(isSure);
    const taken = named.flatMap(({ name, run }) => (name.isTerm ? [] : run));
    const rest = words.filter((_, place) => !taken.includes(place));
    return [named, rest, named.length ? this.languageOf(rest, named[0].name.language) : language];
  }

  /** A name comes first. Then a guide and the rules, unless plain words are typed in the manual or are only there. */
  numbers(query) {
    const words = wordsOf(query.slice(0, this.settings.longestQuestion));
    if (!words.length) return [];
    const [printed, rest, language] = this.withoutNames(words);
    const { code, rules, pages } = language;
    const spelling = unaccented(words.join(" "));
    const isRulesWord = (word) => rules.knownStem(word) !== undefined;
    const isSpoken = (number) => languageAt(this.docs[number].location, this.languages) === code;
    const named = (kind, name) => {
      const all = this.names[kind].get(name) ?? [];
      return all.some(isSpoken) ? all.filter(isSpoken) : all;
    };
    const cards = printed.map(({ name }) => name.numbers[code]);
    const isWhole = printed.some(({ name, run }) => run.length === name.words.length);
    const first = [...named("exact", query.trim().replace(/\(\)?$/, "")), ...named("titles", spelling)];
    if (isWhole) first.push(...cards); // Part of a name, such as "seed", may be meant for the manual.
    const loose = named("loose", spelling);
    const isCode = /[._]/.test(query.trim().slice(0, -1)) || !words.every(isRulesWord);
    const asked = rules.finished(rest);
    const leading = cards.length ? cards : fittingGuide(asked, language);
    const answers = [...leading, ...rules.ranked(asked).slice(0, this.settings.mostAnswers)];
    const whole = pages.finished(words);
    const phrases = [...pages.read(whole)];
    const sections = pages.ranked(whole).filter((number) => phrases.every((phrase) => pages.has(number, phrase)));
    const isOnlyElsewhere = (word) => !isRulesWord(word) && pages.stems.has(word);
    const isElsewhere = !query.includes("?") && (this.isInManual || words.some(isOnlyElsewhere));
    const others = [...loose.slice(0, 1), ...sections.slice(0, MOST_PAGES)];
    const last = isElsewhere ? [...others, ...answers] : [...answers, ...others];
    return [...new Set([...first.slice(0, MOST_PAGES), ...(isCode ? loose.slice(0, MOST_PAGES) : []), ...last])];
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
