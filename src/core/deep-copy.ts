/** Copies plain data. `structuredClone` is several times slower, and would dominate event streaming. */
export function deepCopy<Data>(data: Data): Data {
  if (typeof data !== 'object' || !data) return data;
  if (Array.isArray(data)) return data.map(deepCopy) as Data;
  const copy = {} as Data;
  for (const key in data) copy[key] = deepCopy(data[key]);
  return copy;
}
