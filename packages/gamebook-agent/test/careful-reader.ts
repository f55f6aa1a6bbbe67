/** A model for the generated books, which knows nothing but its prompt. */
export function readCarefully(prompt) {
  const place = /<page>\nYou come to (\w+ \w+),/.exec(prompt)[1];
  const roads = [...prompt.matchAll(/^\[\d\] Take the road of the (\w+)/gm)].map(
    ([, sign]) => sign,
  );
  const told = (pattern) => [...prompt.matchAll(new RegExp(pattern, "g"))].map(([, word]) => word);
  const [owner] = told(`At ${place}, the safe road is marked with the badge of (\\w+)`);
  const deadly = told(`At ${place}, nobody comes back from the road of the (\\w+)`);
  const [safe] = [
    ...told(`told of ${place} is out of date.* road of the (\\w+)`),
    ...told(`The badge of ${owner} is the (\\w+)`),
    ...told(`At ${place}, the safe road is marked with the (\\w+)\\.`),
    ...roads.filter((sign) => !deadly.includes(sign)),
  ];
  return JSON.stringify({ choice: roads.indexOf(safe) + 1, reason: `The ${safe} is safe.` });
}
