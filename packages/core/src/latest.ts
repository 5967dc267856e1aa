/**
 * Remembers a pure function's last result, for as long as it is called with the very same arguments.
 * States and views are never changed in place, so identity tells what has to be worked out again.
 */
export function latest<Given extends readonly unknown[], Value>(
  compute: (...given: Given) => Value,
): (...given: Given) => Value {
  let last: { given: Given; value: Value } | undefined;
  return (...given) => {
    if (!last?.given.every((each, index) => each === given[index]))
      last = { given, value: compute(...given) };
    return last.value;
  };
}
