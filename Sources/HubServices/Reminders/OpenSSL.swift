internal import COpenSSL
import Foundation
import HubCore

/// The ciphers that Web Push and ID tokens ask for and libsodium lacks.
enum OpenSSL {
    struct Failure: Error {}

    /// A key pair on the curve P-256.
    final class Key {
        private let key = EC_KEY_new_by_curve_name(NID_X9_62_prime256v1)
        private var group: OpaquePointer? { EC_KEY_get0_group(key) }

        /// A new one, unless its private part is given.
        init(secret: [UInt8]? = nil) throws {
            guard let secret else {
                try check(EC_KEY_generate_key(key))
                return
            }
            let (number, point) = (BN_bin2bn(secret, Int32(secret.count), nil), EC_POINT_new(group))
            defer {
                BN_clear_free(number)
                EC_POINT_free(point)
            }
            try check(
                EC_KEY_set_private_key(key, number) & EC_POINT_mul(group, point, number, nil, nil, nil)
                    & EC_KEY_set_public_key(key, point))
        }

        /// From the text of a PKCS #8 file.
        convenience init(pem: String) throws {
            let bytes = [UInt8](base64URL: pem.replacing(/-----[A-Z ]+-----|\s/, with: "")) ?? []
            let whole = bytes.withUnsafeBufferPointer { buffer in
                var start = buffer.baseAddress
                return d2i_AutoPrivateKey(nil, &start, buffer.count)
            }
            defer { EVP_PKEY_free(whole) }
            var secret = [UInt8](repeating: 0, count: 32)
            guard whole != nil, let pair = EVP_PKEY_get0_EC_KEY(whole),
                BN_bn2binpad(EC_KEY_get0_private_key(pair), &secret, 32) == 32
            else { throw Refusal(.notAPrivateKey) }
            try self.init(secret: secret)
        }

        /// A JSON Web Token, signed with ES256.
        func token(header: JSON, claims: JSON) throws -> String {
            let signed = try [header, claims].map { try $0.encoded().base64URL }.joined(separator: ".")
            return try signed + "." + signature(of: Array(signed.utf8)).base64URL
        }

        deinit { EC_KEY_free(key) }

        var secret: [UInt8] { bytes(of: EC_KEY_get0_private_key(key)) }

        /// Uncompressed: 65 bytes.
        var publicKey: [UInt8] {
            filled(65) {
                _ = EC_POINT_point2oct(group, EC_KEY_get0_public_key(key), POINT_CONVERSION_UNCOMPRESSED, $0, 65, nil)
            }
        }

        /// It fails for bytes that are not a point on the curve.
        func sharedSecret(with other: [UInt8]) throws -> [UInt8] {
            let point = EC_POINT_new(group)
            defer { EC_POINT_free(point) }
            try check(EC_POINT_oct2point(group, point, other, other.count, nil))
            return try filled(32) { try check(ECDH_compute_key($0, 32, point, key, nil) == 32 ? 1 : 0) }
        }

        /// ES256: the two numbers one after the other, not DER.
        private func signature(of message: [UInt8]) throws -> [UInt8] {
            guard let signature = ECDSA_do_sign(try OpenSSL.digest(message), 32, key) else { throw Failure() }
            defer { ECDSA_SIG_free(signature) }
            return bytes(of: ECDSA_SIG_get0_r(signature)) + bytes(of: ECDSA_SIG_get0_s(signature))
        }

        private func bytes(of number: OpaquePointer?) -> [UInt8] { filled(32) { _ = BN_bn2binpad(number, $0, 32) } }
    }

    /// SHA-256.
    static func digest(_ message: [UInt8]) throws -> [UInt8] {
        try filled(32) { try check(EVP_Digest(message, message.count, $0, nil, EVP_sha256(), nil)) }
    }

    /// For RS256 and ES256, with a key as JSON Web Keys give it. Any other algorithm, "none" too, fails.
    static func verifies(_ signature: [UInt8], of message: [UInt8], algorithm: String?, key: JSON) -> Bool {
        let part = { (name: String) in key[name]?.string.flatMap { [UInt8](base64URL: $0) } ?? [] }
        let number = { (bytes: [UInt8]) in BN_bin2bn(bytes, Int32(bytes.count), nil) }
        guard let digest = try? digest(message) else { return false }
        if algorithm == "RS256", part("n").count >= 256, let rsa = RSA_new() {
            defer { RSA_free(rsa) }
            return RSA_set0_key(rsa, number(part("n")), number(part("e")), nil) == 1
                && RSA_verify(NID_sha256, digest, 32, signature, UInt32(signature.count), rsa) == 1
        }
        guard algorithm == "ES256", signature.count == 64 else { return false }
        let (pair, numbers, point) = (
            EC_KEY_new_by_curve_name(NID_X9_62_prime256v1), ECDSA_SIG_new(), [4] + part("x") + part("y")
        )
        defer {
            EC_KEY_free(pair)
            ECDSA_SIG_free(numbers)
        }
        return ECDSA_SIG_set0(numbers, number(Array(signature[..<32])), number(Array(signature[32...]))) == 1
            && EC_KEY_oct2key(pair, point, point.count, nil) == 1
            && ECDSA_do_verify(digest, 32, numbers, pair) == 1
    }

    /// HKDF with SHA-256, for up to 32 bytes.
    static func derive(_ count: Int, from input: [UInt8], salt: [UInt8], info: [UInt8]) -> [UInt8] {
        let hmac = { (key: [UInt8], data: [UInt8]) in
            filled(32) { _ = HMAC(EVP_sha256(), key, Int32(key.count), data, data.count, $0, nil) }
        }
        return Array(hmac(hmac(salt, input), info + [1]).prefix(count))
    }

    /// AES-128-GCM, with the tag at the end.
    static func seal(_ plain: [UInt8], key: [UInt8], nonce: [UInt8]) throws -> [UInt8] {
        let context = EVP_CIPHER_CTX_new()
        defer { EVP_CIPHER_CTX_free(context) }
        return try filled(plain.count + 16) { output in
            var length: Int32 = 0
            try check(EVP_EncryptInit_ex(context, EVP_aes_128_gcm(), nil, key, nonce))
            try check(EVP_EncryptUpdate(context, output, &length, plain, Int32(plain.count)))
            try check(EVP_EncryptFinal_ex(context, output + plain.count, &length))
            try check(EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_GCM_GET_TAG, 16, output + plain.count))
        }
    }
}

private func check(_ result: Int32) throws { if result != 1 { throw OpenSSL.Failure() } }

private func filled(_ count: Int, by fill: (UnsafeMutablePointer<UInt8>) throws -> Void) rethrows -> [UInt8] {
    var bytes = [UInt8](repeating: 0, count: count)
    try fill(&bytes)
    return bytes
}

extension [UInt8] {
    init?(base64URL text: String) {
        let plain = text.replacing("-", with: "+").replacing("_", with: "/").replacing("=", with: "")
        guard let data = Data(base64Encoded: plain + String(repeating: "=", count: (4 - plain.count % 4) % 4)) else {
            return nil
        }
        self.init(data)
    }

    var base64URL: String {
        Data(self).base64EncodedString().replacing("+", with: "-").replacing("/", with: "_").replacing("=", with: "")
    }
}
