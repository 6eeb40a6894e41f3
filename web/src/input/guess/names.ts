// What the words of a header or a title say about the cells under them.

const THING =
  /^#?(?:names?|labels?|samples?|subject|patient|participant|specimen|isolate|strain|site|plot|station|quadrat|transect|relev[eé]|accession|individual|respondent|customer|compound|variety|case|item|gene|taxon|species|otu|asv|feature|row)[\s_.-]?(?:id|name|no\.?|nr\.?|num|number|code|#)?$/i;
const IDENTIFIER =
  /(?:^|[\s_.#-])id(?:entifier)?$|^id[\s_.-]|^(?:#|idx|index|key|code|nr\.?|no\.|n[°º]|unnamed: 0|\.\.\.1|rownames?)$/i;
const CASED_IDENTIFIER = /[a-z](?:ID|Id)$|^[Nn]o$/;

/** "ID", "sample_id", "GeneID": a column that is never a measurement. */
export const isIdLike = (name: string): boolean =>
  IDENTIFIER.test(name) || CASED_IDENTIFIER.test(name);

/** "name", "Sample", "Plot no.": a column that names its rows. */
export const isNameLike = (name: string): boolean => THING.test(name) || isIdLike(name);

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
