// The library's entry would bring its encoder too, which is three times the size.
import { Decoder } from '../node_modules/lzma1/lib/decoder.js';
import { InputBuffer, OutputBuffer } from '../node_modules/lzma1/lib/streams.js';

const text = atob(PACKED);
const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
const code = new OutputBuffer();
new Decoder().decompress(new InputBuffer(packed), code);

const script = document.createElement('script');
script.type = 'module';
script.text = new TextDecoder().decode(code.toArray());
document.head.append(script);
