// A heading's words, as in "Lat.", "decimalLatitude", "stop_lon" and "Longitude (°E)".
const LATITUDE =
  /^(lat|latitud[eo]?|latitudine|breite|breitengrad|breedtegraad|bredde?grad|enlem|위도|широта|[纬緯]度)$/;
const LONGITUDE =
  /^(lon|lng|long|longitud[eo]?|longitudine|länge|längengrad|lengtegraad|l[eæä]ngde?grad|boylam|경도|долгота|[经経經]度)$/;

function columnHeaded(word: RegExp, columns: string[]): number | undefined {
  const found = columns.flatMap((heading, column) => {
    const words = heading.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').toLowerCase();
    return words.split(/\P{L}+/u).some((part) => word.test(part)) ? [column] : [];
  });
  return found.length === 1 ? found[0] : undefined;
}

export interface PlaceColumns {
  latitude: number;
  longitude: number;
}

/** The one column headed as a latitude and the one headed as a longitude, if there are both. */
export function headedPlaceColumns(columns: string[] = []): PlaceColumns | undefined {
  const latitude = columnHeaded(LATITUDE, columns);
  const longitude = columnHeaded(LONGITUDE, columns);
  if (latitude === undefined || longitude === undefined || latitude === longitude) return undefined;
  return { latitude, longitude };
}

/** The columns that the great-circle metric reads. Of two with no telling heading, latitude is first. */
export function placeColumns(table: { d: number; columns?: string[] }): PlaceColumns | undefined {
  const { d, columns = [] } = table;
  const headed = headedPlaceColumns(columns);
  if (headed || d !== 2) return headed;
  const [first, second] = columns.map((heading) => heading.trim().toLowerCase());
  const reversed =
    columnHeaded(LONGITUDE, columns) === 0 ||
    columnHeaded(LATITUDE, columns) === 1 ||
    (first === 'x' && second === 'y');
  return reversed ? { latitude: 1, longitude: 0 } : { latitude: 0, longitude: 1 };
}
