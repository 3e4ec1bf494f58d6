// The API's reference, drawn from its OpenAPI document.

import { make } from "./dom.js";

const api = await (await fetch("openapi.json")).json();

const prose = (text = "") => text.split("`").map((part, index) => (index % 2 ? make("code", {}, part) : part));

function type(schema = {}) {
  const name = schema.$ref?.split("/").pop();
  if (name) return [make("a", { href: `#${name}` }, name)];
  if (schema.anyOf) return schema.anyOf.flatMap((one) => [" or ", ...type(one)]).slice(1);
  if (schema.enum) return [schema.enum.map((value) => `"${value}"`).join(" or ")];
  return schema.items ? ["list of ", ...type(schema.items)] : [schema.type ?? ""];
}

const bodyType = (message) => type(Object.values(message.content ?? {})[0]?.schema);

function entries(rows) {
  const entry = ([name, kind, description]) => [
    make("dt", {}, make("code", {}, name)),
    make("dd", {}, ...kind, make("div", { className: "note" }, ...prose(description))),
  ];
  return make("dl", {}, ...rows.flatMap(entry));
}

function card(title, description, rows) {
  const heading = make("h3", {}, make("code", {}, title));
  return make("section", { className: "card", id: title }, heading, make("p", {}, ...prose(description)), entries(rows));
}

function operation(path, method, { description, security, parameters = [], requestBody, responses }) {
  return card(`${method.toUpperCase()} ${path}`, description, [
    ...(security ? [["header", ["Authorization: Bearer TOKEN"]]] : []),
    ...parameters.map((one) => [one.name, type(one.schema), `In the ${one.in}.`]),
    ...(requestBody ? [["body", bodyType(requestBody)]] : []),
    ...Object.entries(responses).map(([status, one]) => [status, bodyType(one), one.description]),
  ]);
}

function model([name, { description, properties }]) {
  return card(name, description, Object.entries(properties).map(([key, one]) => [key, type(one), one.description]));
}

document.querySelector("main").append(
  make("p", {}, api.info.summary),
  ...Object.entries(api.paths).flatMap(([path, methods]) => Object.entries(methods).map((one) => operation(path, ...one))),
  ...Object.entries(api.components.schemas).map(model),
);
