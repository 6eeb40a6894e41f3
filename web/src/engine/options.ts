import { FarlinkError } from '../model/error.ts';

const OF_METHODS = ['linkage', 'metric', 'p', 'scale', 'algorithm'];

/** Every call takes the options of every other, so that one object can serve a whole analysis. */
const OPTIONS = [
  ...OF_METHODS,
  ...['signal', 'onProgress', 'background', 'cores', 'sampleSize', 'seed', 'maxK', 'replicates'],
];

/** A misspelt option would otherwise give the default's tree without a word. */
export function checkOptions(options: object): void {
  const refuse = (message: string): never => {
    throw new FarlinkError('bad-option', message);
  };
  if (typeof options !== 'object' || options === null) {
    refuse(`The options are “${String(options)}”. Give an object, such as { linkage: 'average' }.`);
  }
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || value === null) continue;
    if (!OPTIONS.includes(name)) {
      refuse(`“${name}” is not an option. A method is set by: ${OF_METHODS.join(', ')}.`);
    }
    if (name === 'onProgress' && typeof value !== 'function') {
      refuse('onProgress must be a function.');
    }
    if (name === 'cores' && !(value >= 1 && Math.floor(value) === value)) {
      refuse(`cores is “${String(value)}”. Give a whole number from 1 up.`);
    }
    if (name === 'signal' && !value.throwIfAborted) {
      refuse("signal must be an AbortSignal, such as an AbortController's signal property.");
    }
  }
}
