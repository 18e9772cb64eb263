// Builds and serializes ONNX graphs.
import protobuf from 'protobufjs';

/** The fields of ONNX's schema that these graphs use, under their numbers there. */
const SCHEMA = `
  syntax = "proto2";
  message Model { optional int64 irVersion = 1; optional Graph graph = 7; repeated OperatorSet opsets = 8; }
  message OperatorSet { optional string domain = 1; optional int64 version = 2; }
  message Graph {
    repeated Node nodes = 1; optional string name = 2; repeated Tensor initializers = 5;
    repeated Value inputs = 11; repeated Value outputs = 12;
  }
  message Node {
    repeated string inputs = 1; repeated string outputs = 2; optional string kind = 4;
    repeated Attribute attributes = 5; optional string domain = 7;
  }
  message Attribute {
    enum Type { FLOAT = 1; INT = 2; INTS = 7; }
    optional string name = 1; optional float f = 2; optional int64 i = 3; repeated int64 ints = 8;
    optional Type type = 20;
  }
  enum DataType { FLOAT = 1; UINT8 = 2; INT8 = 3; INT64 = 7; }
  message Tensor {
    enum Location { DEFAULT = 0; EXTERNAL = 1; }
    message Entry { optional string key = 1; optional string value = 2; }
    repeated int64 dims = 1; optional DataType type = 2; optional string name = 8; optional bytes rawData = 9;
    repeated Entry externalData = 13; optional Location location = 14;
  }
  message Value {
    message Dimension { optional int64 size = 1; optional string name = 2; }
    message Shape { repeated Dimension dims = 1; }
    message TensorType { optional DataType type = 1; optional Shape shape = 2; }
    message Type { optional TensorType tensor = 1; }
    optional string name = 1; optional Type type = 2;
  }`;
const Model = protobuf.parse(SCHEMA).root.lookupType('Model');

const CONTRIB = 'com.microsoft';
const ALIGNMENT = 64;

type Values = Float32Array | Int8Array | Uint8Array | BigInt64Array;
type Attributes = Record<string, number | number[] | { float: number }>;
/** A name stands for a size that varies. */
type Shape = (number | string)[];

/** A file beside the graph, which keeps the weights out of memory while they are written. */
export interface ExternalFile {
  name: string;
  append: (bytes: Uint8Array) => void;
}

/** Each method adds to the graph, and returns the name of the value that it made. */
export class GraphBuilder {
  readonly #nodes: object[] = [];
  readonly #initializers: object[] = [];
  readonly #inputs: object[] = [];
  readonly #outputs: object[] = [];
  readonly #external: ExternalFile | undefined;
  #externalBytes = 0;

  constructor(external?: ExternalFile) {
    this.#external = external;
  }

  input(name: string, type: 'FLOAT' | 'INT64', shape: Shape): string {
    this.#inputs.push(describeValue(name, type, shape));
    return name;
  }

  output(name: string, value: string, shape: Shape): void {
    this.#nodes.push({ kind: 'Identity', inputs: [value], outputs: [name] });
    this.#outputs.push(describeValue(name, 'FLOAT', shape));
  }

  op(kind: string, inputs: string[], attributes: Attributes = {}, domain = ''): string {
    const output = `n${this.#nodes.length}`;
    this.#nodes.push({
      kind,
      domain,
      inputs,
      outputs: [output],
      attributes: Object.entries(attributes).map(([name, value]) => {
        if (typeof value === 'number') return { name, type: 'INT', i: value };
        return Array.isArray(value)
          ? { name, type: 'INTS', ints: value }
          : { name, type: 'FLOAT', f: value.float };
      }),
    });
    return output;
  }

  /** One of ONNX Runtime's own operators. */
  contribOp(kind: string, inputs: string[], attributes: Attributes = {}): string {
    return this.op(kind, inputs, attributes, CONTRIB);
  }

  constant(values: Values, dims = [values.length]): string {
    return this.#initializer(values, dims, { rawData: toBytes(values) });
  }

  /** A constant that goes to the external file, if there is one. */
  weights(values: Values, dims = [values.length]): string {
    if (!this.#external) return this.constant(values, dims);
    const place = { location: this.#external.name, offset: this.#externalBytes, length: values.byteLength };
    const padding = new Uint8Array((ALIGNMENT - (values.byteLength % ALIGNMENT)) % ALIGNMENT);
    this.#external.append(toBytes(values));
    if (padding.length > 0) this.#external.append(padding);
    this.#externalBytes += values.byteLength + padding.length;
    const externalData = Object.entries(place).map(([key, value]) => ({ key, value: String(value) }));
    return this.#initializer(values, dims, { location: 'EXTERNAL', externalData });
  }

  serialize(): Uint8Array {
    const model = Model.fromObject({
      irVersion: 8,
      opsets: [
        { domain: '', version: 17 },
        { domain: CONTRIB, version: 1 },
      ],
      graph: {
        name: 'encoder',
        nodes: this.#nodes,
        initializers: this.#initializers,
        inputs: this.#inputs,
        outputs: this.#outputs,
      },
    });
    return Model.encode(model).finish();
  }

  #initializer(values: Values, dims: number[], data: object): string {
    const name = `c${this.#initializers.length}`;
    this.#initializers.push({ name, dims, type: DATA_TYPES[values[Symbol.toStringTag]], ...data });
    return name;
  }
}

const DATA_TYPES = { Float32Array: 'FLOAT', Int8Array: 'INT8', Uint8Array: 'UINT8', BigInt64Array: 'INT64' };

function toBytes({ buffer, byteOffset, byteLength }: Values): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

function describeValue(name: string, type: string, shape: Shape): object {
  const dims = shape.map((size) => (typeof size === 'number' ? { size } : { name: size }));
  return { name, type: { tensor: { type, shape: { dims } } } };
}
