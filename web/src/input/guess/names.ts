// What the words of a header or a title suggest. They tip the balance that the values leave.

const NUMBER = '(?:id|no|nr|num|number|nummer|numero|número|numéro|code|#|n[°º])';
const THINGS =
  'names?|labels?|samples?|subject|patient|participant|specimen|isolate|strain|site|plot|station|quadrat|transect|relev[eé]|accession|individual|respondent|customer|compound|variety|case|item|gene|taxon|species|otu|asv|feature|row|nom|nombre|nome|naam|probe|muestra|amostra|échantillon|m/?z';
const THING = new RegExp(`^#?(?:${THINGS})[\\s_.-]?(?:name|${NUMBER}\\.?)?$`, 'i');
const IDENTIFIER = new RegExp(
  [
    '(?:^|[\\s_.#-])id(?:entifi(?:er|ant|cador))?$|^id[\\s_.#-]|^id ?no',
    '^(?:#|№|idx|index|key|code|nr\\.?|no\\.|n\\.?[°º]|unnamed: 0|\\.\\.\\.1|rownames?|serial|s/n|lp\\.?|序号|编号|編號|番号|번호|номер)$|^№',
    `^(?:s|s[lr]|ser|serial|lfd|seq|roll|reg|rec|record|obs|entry|${THINGS})[\\s_.]*${NUMBER}\\.?$`,
  ].join('|'),
  'i',
);
const CASED_IDENTIFIER = /[a-z](?:ID|Id)$|^[Nn]o$/;

/** "ID", "sample_id", "S.No": a column that is never a measurement. */
export const isIdLike = (name: string): boolean =>
  IDENTIFIER.test(name) || CASED_IDENTIFIER.test(name);

/** "name", "Sample", "Plot no.": a column that may name its rows. */
export const isNameLike = (name: string): boolean => THING.test(name) || isIdLike(name);

const WORDS = {
  number: `${NUMBER}|nro|nº|numer|sno|srno|slno|serial|sira|sıra|stt|obs`,
  class:
    'class[e]?|klasse|clase|label|type?|tipo|gr(?:oup|uppe|upo|oupe|oep)|cluster|[ck]at[eé]gor\\w+|target|outcome|regi[oó]n|channel|se(?:x|xo|xe)|gender|geschlecht|batch|treatment|condition|cultivar|variety|status|code',
  amount: 'rating|score|stars|count|number|num|n|anzahl|note|children|size|level',
  date: 'y(?:ea)?r|jahr|année|annee|año|ano|anno|jaar|rok|år|год|年|年份|date|datum|fecha|timestamp|month|monat|mois|mes',
  rank: 'rank(?:ing)?|rang|rango|platz|puesto|classement|zip(?:code)?|postcode|postal|plz|fips|phone',
  grid: '(?:east|north)ing|utm\\w*|rechtswert|hochwert|[xy] ?coord\\w*|coord\\w* [xy]',
  total:
    '(?:sub|grand)?tota(?:a?l|le|les|ls|ux|lt)|sums?|summ[ae]|somm[ae]|s[ou]ma|\\w*summe|(?:ins)?gesamt\\w*|razem|ogółem|celkem|yhteensä|összesen|toplam|итого|всего|[合総总小][計计]|합계',
  mean: 'mean|average|avg|moyenne|mittel(?:wert)?|durchschnitt|m[eé]dia|promedio|gemiddelde?|среднее|平均',
};
const PATTERNS = Object.fromEntries(
  Object.entries(WORDS).map(([topic, words]) => [topic, new RegExp(` (?:${words}) `)]),
);

/** Whether a heading or a label has a word on a topic. */
export function speaksOf(topic: keyof typeof WORDS, name: string): boolean {
  const words = name.slice(0, 100).replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return PATTERNS[topic].test(` ${words.toLowerCase().replace(/\P{L}+/gu, ' ')} `);
}

export function kindNamedBy(words: string): 'distances' | 'similarities' | undefined {
  if (/dist(?!ri|in)|dissimil|diverg|(?:\b|_)(?:km|miles|snps?)(?:\b|_)/i.test(words))
    return 'distances';
  const similar = /similar|identit|correl|pident|(?:\b|_)(?:a[an]i|corr?|sim)(?:\b|_)|^(?:r|rho)$/i;
  return similar.test(words) ? 'similarities' : undefined;
}

/** "from" and "to", "Ref_file" and "Query_file", "sample1" and "sample2". */
export function namePair(first: string, second: string): boolean {
  const both = `${first} ${second}`.slice(0, 200);
  const stem = (name: string) => name.replace(/[\s_.-]?[012ab]$/i, '');
  return (
    /^(?:from\S* to|source\S* (?:target|dest)|origin\S* dest|ref\S* query|#?query\S* (?:ref|subject|target)|i j$)/i.test(
      both,
    ) ||
    (/(?:0 .*1|1 .*2|[\s_.]a .*b)$/i.test(both) && /\D/.test(first) && stem(first) === stem(second))
  );
}
