/** What two spellings of one name share: an accent can be a part of its letter, or follow it. */
export const nameKey = (name: string): string => name.normalize();
