/** What two spellings of one name share: an accent can be a part of its letter, or follow it. */
export const nameKey = (name: string): string => name.normalize();

/** Numbers names from 0 in order of appearance, whatever their spelling. */
export function numbering(): { names: string[]; numberOf(name: string): number } {
  const names: string[] = [];
  const numbers = new Map<string, number>();
  const numberOf = (name: string): number => {
    let number = numbers.get(name);
    if (number !== undefined) return number;
    number = numbers.get(nameKey(name)) ?? names.push(name) - 1;
    numbers.set(name, number).set(nameKey(name), number);
    return number;
  };
  return { names, numberOf };
}
